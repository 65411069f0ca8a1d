// The frame of a page that needs no network and runs no script.
import { Html, markup } from './markup.js';
import { STYLE } from './style.js';

export function page(title: string, body: Html, moreStyle = ''): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Html(STYLE + moreStyle)}</style>
</head>
<body><main>
${body}
</main></body>
</html>
`.text;
}

export function table(name: string, headings: readonly Html[], rows: readonly Html[]): Html {
  return markup`<div class="scroll" role="region" aria-label="${name}" tabindex="0"><table>
<thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

export function tile(name: string, value: string, detail: string): Html {
  return markup`<div><dt>${name}</dt><dd><b>${value}</b> ${detail}</dd></div>`;
}
