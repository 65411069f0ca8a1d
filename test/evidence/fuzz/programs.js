// Generated programs whose imports are known. Every name that must be found is `yes` and a number; a decoy says `no`.
import fc from 'fast-check';

const oneOf = (...texts) => fc.constantFrom(...texts);
const listOf = (item, maxLength = 12) => fc.array(item, { maxLength, size: 'max' });

/** Numbers each `%` of a text, which gives the names to find. */
function numbered(template) {
  const names = [];
  const text = template.replaceAll('%', () => {
    names.push(`yes${names.length}`);
    return names.at(-1);
  });
  return { text, names };
}

/** Texts of `leaves`, put in place of the `§` of `wrappers` to some depth. */
function nested(leaves, wrappers, wrap = (outer, inner) => outer.replace('§', () => inner)) {
  return fc
    .tuple(leaves, listOf(wrappers, 4))
    .map(([leaf, outers]) => outers.reduce((inner, outer) => wrap(outer, inner), leaf));
}

const programOf = (lines) =>
  fc.tuple(lines, oneOf('\n', '\r\n')).map(([all, end]) => numbered(`${all.join('\n')}\n`.replaceAll('\n', end)));

const pythonExpression = nested(
  oneOf(
    '__import__("%")',
    '1',
    '1.e3',
    '0x1f',
    '...',
    '"import no"',
    "'''\nimport no\n'''",
    String.raw`r'\''`,
    String.raw`"\\"`,
    String.raw`b"\N{"`,
    'f"{{"',
    String.raw`rf"\{x}"`,
    String.raw`f"\N{EM DASH}"`,
    `f"{x:'^#10}"`,
    '"#"',
    '""""a" """',
    '"a\\\nimport no"',
    'é',
  ),
  oneOf(
    '(§)',
    '[§, # )\n]',
    '{1: §}',
    'f(a=§)',
    'f(*(§))',
    'x[§:]',
    '(lambda a, b=1: §)',
    '(lambda a=§: 1)',
    '(1if(§)else 2)',
    '[§ for a in b if c]',
    '[a for a in (§)]',
    '{a: b for a in c if(§)}',
    '(a := §)',
    '(not §)',
    '(§).b',
    '-(§)',
    'f"{ (§) !r:>{w}}"',
    'f"""{a:{ (§) }}"""',
    '(a is not (§))',
    '(a, §)',
    '(a or \\\n §)',
  ),
);
const pythonStatement = fc.oneof(
  oneOf(
    'import %',
    'import %.b as c, %',
    'from % import a',
    'from % import (a as b, # import no\n c,)',
    'from \\\n % import *',
    'a = 1; import %',
    'import % # import no',
    'match = case = 1',
    'a: int',
    '# "import no \\\npass',
  ),
  fc
    .tuple(
      pythonExpression,
      oneOf(
        '§',
        'a = b = §',
        'a: int = §',
        'a += §',
        'assert §, a',
        'raise a from §',
        'del a[§]',
        'a[§] = 1',
        'match(§)',
        '§; import %',
      ),
    )
    .map(([inner, outer]) => outer.replace('§', () => inner)),
);

/** Only the first line of a statement is indented, since the others lie in its strings or brackets. */
const pythonBlock = fc
  .tuple(
    pythonStatement.filter((text) => !text.startsWith('#')),
    listOf(
      oneOf(
        'if a:',
        'if lambda: 1:',
        'while a[1:]:',
        'for a in 1, 2:',
        'with (a as b, c):',
        'with __import__("%") as a:',
        'with a as __import__("%").b:',
        'for a, b[__import__("%")] in c:',
        'def f[T: __import__("%")]():',
        'class A[T](B, c=__import__("%")):',
        'async def f(a, /, b: int = __import__("%"), *c) -> __import__("%"):',
        'if a := {1: 2}:',
      ),
      3,
    ),
    oneOf('\t', '  '),
    fc.boolean(),
  )
  .map(([statement, headers, indent, isInline]) => {
    const lines = [...headers, statement].map((line, depth) => indent.repeat(depth) + line);
    return (isInline && headers.length > 0 ? [...lines.slice(0, -2), lines.at(-2) + statement] : lines).join('\n');
  });

export const python = programOf(
  listOf(
    fc.oneof(
      pythonStatement,
      pythonBlock,
      oneOf(
        'try: import %\nexcept* (A, B) as e: import %\nelse:import %\nfinally:import %',
        'match a:\n case [b, {"c": d}] if __import__("%"): import %\n case _:\n  import %',
        'if TYPE_CHECKING: pass\nelse: import %',
        '@a(__import__("%"))\ndef f(): yield from __import__("%")',
        '\fimport %',
      ),
    ),
  ),
);

const C_COMMENTS = ['// import "no" /*', '/* import "no" // */', '/*/ " */', '/**/', "// it's"];

export const go = programOf(
  fc
    .tuple(
      listOf(oneOf(...C_COMMENTS, ''), 3),
      oneOf('package a', 'package é;', 'package ＡＢ', 'package /**/ main // func'),
      listOf(
        oneOf(
          ...C_COMMENTS,
          'import "%"',
          'import `%`',
          'import `\r%`',
          'import _ "%"',
          'import . "%"; import ＡＢ "%"',
          'import ()',
          'import (a "%"; "%")',
          'import (\n\t"%" // "no"\n\t/* ) */ funcs "%"\n)',
          'import\n"%"',
          'import/**/"%"',
          String.raw`import "\x61/%"`,
          String.raw`import "\141\u0061/%"`,
          String.raw`import "\xc3\251\U0001F600/%"`,
        ),
      ),
      listOf(
        oneOf('var a = `\nimport "no"`', `const b = '"'`, 'func f() { _ = "no" }', 'type T struct{ a int `no` }'),
        3,
      ),
    )
    .map((parts) => parts.flat()),
);

export const goMod = programOf(
  listOf(
    oneOf(
      'require % v1.0.0',
      'require "%" v1.0.0 // no v1',
      'require (\n\t% v1.0.0 // indirect\n\n\t// no v1 )\n\t% v1.0.0//x\n)',
      String.raw`require "\x61/%" v1.0.0`,
      'require ()',
      'require(\n% v1.0.0\n) // (',
      'replace no => ../no',
      'replace (\n no v1.0.0 => "./a b"\n)',
      'exclude no v1.0.0',
      'retract [v1.0.0, v1.1.0]',
      '// \u2028require no v1',
    ),
  ).map((lines) => ['module example.test/a', ...lines]),
);

export const rust = programOf(
  listOf(
    nested(
      oneOf(
        'mod %;',
        'pub(in crate) mod /* ; */ %;',
        'mod r#%;',
        '#[cfg(any(test, unix))] mod %;',
        '#[cfg(test)] fn t<A, B>() {} mod %;',
        'const _: &str = include_str!("%");',
        'const _: &[u8] = std::include_bytes! { r#"%"# };',
        'include!(concat!("a/", "%"));',
        '/* /* */ mod no; */',
        '// mod no; /*\n',
        `const _: char = '"';`,
        String.raw`const _: u8 = b'\'';`,
        String.raw`const _: char = '\u{10FFFF}';`,
        "fn f<'a,'b>(a: &'a u8) { 'a: loop {} }",
        'const _: &str = r##""# mod no; "##;',
        String.raw`const _: &str = "\\";`,
        String.raw`const _: &[u8] = br"\";`,
        'const _: &str = "\nmod no;";',
        "const _: char = '{';",
        "const _: char = '😀';",
      ),
      oneOf('mod inner { § }', 'fn f() { § }', 'm! { § }', '#[doc = "]"] mod outer { § }'),
    ),
  ),
);

const gradleOf = (...own) =>
  programOf(
    listOf(
      nested(
        oneOf(
          ...C_COMMENTS.map((comment) => `${comment}\n`),
          'api(project(":%"))',
          'api(projects.%)',
          'api(\nproject(\n":%"\n)\n)',
          'dependsOn(":%:jar")',
          'a = "${project(":%").buildDir}/a"',
          'a = "${b.map { "${project(":%")}" }}"',
          'a = "project(\\":no\\") \\${"',
          'a = """\n"project(":no") """',
          `a = '"'`,
          'a = b / c / d',
          'a = "**/*.java"',
          ...own,
        ),
        oneOf('dependencies { § }', 'if (a) {\n§\n}', 'tasks.named("a") {\n§\n}'),
      ),
    ),
  );

export const groovy = gradleOf(
  "api project(':%')",
  "api project(path: ':%')",
  "a = ~/it's\\/*/",
  'a.split(/[(]/)',
  "a = '${'",
  '/* /* */',
  "a = '''\\''''",
);
export const kotlin = gradleOf(
  'api(project(path = ":%"))',
  '/* /* */ project(":no") */',
  "val `it's` = 1",
  'a = """\\"""',
  'a = """"a""""',
);

export const proto = programOf(
  listOf(
    oneOf(
      ...C_COMMENTS,
      'import "%";',
      "import public '%';",
      'import/**/weak\n"%";',
      'import "a/" "%";',
      String.raw`import "\x61\057%";`,
      String.raw`option a = "import \"no\";";`,
      `option a = '"'; import "%";`,
      'message A { string import = 1 [a = "no"]; }',
    ),
  ),
);

const schema = nested(
  fc.oneof(
    fc.constant({ $ref: '%' }),
    oneOf({ $dynamicRef: '%' }, { discriminator: { mapping: { a: '%' } } }, { $ref: '#/a' }, { a: 1 }),
  ),
  oneOf('allOf', 'properties', '$ref', 'items'),
  (key, inner) => (key === 'allOf' ? { [key]: [inner] } : { [key]: { a: inner } }),
);

/** The data, with the names in its references. */
export const schemas = listOf(schema, 6).map((all) => {
  const { text, names } = numbered(JSON.stringify({ $defs: Object.fromEntries(all.entries()) }));
  return { data: JSON.parse(text), names };
});

/** Text with no grammar: the pieces that scanners look for, in any order. */
export const noise = listOf(
  oneOf(
    ...'package import func let mut mod fn include filepath.Join exec.Command Command::new project projects subprojects name projectDir x .join #[cfg(test)] #[path= r#" include_str! require => $ref: def lambda f" exec open'.split(
      ' ',
    ),
    'project(":a").name =',
    ...'( ) { } [ ] " \' ` """ ${ \\ /* */ // / # \n \r , ; : = := + . & * "../a" \0'.split(' '),
  ),
  40,
).chain((pieces) => oneOf(pieces.join(' '), pieces.join('')));
