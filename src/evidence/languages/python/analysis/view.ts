// All that the analysis of one module may know of the others. Each question is noted, so that its result can be reused.
import type { Ask } from '../../../files/reuse.js';
import type { Match } from '../project/modules.js';
import type { Call, ClassDefinition, Expression, FunctionDefinition, Scope } from '../syntax/tree.js';
import type { Program } from './program.js';

export type Found = Omit<Match, 'links'>;

const facetsOf = (matches: Found[]): unknown => matches.map(({ stem, files, rest }) => [stem, files, rest]);

export class View {
  constructor(private readonly ask: Ask<Program>) {}

  find(from: string, name: string): Found[] {
    return this.ask<Found[]>(`find\0${from}\0${name}`, ({ modules }) => modules.find(from, name), facetsOf);
  }

  isOwn(from: string, name: string): boolean {
    return this.ask(`own\0${from}\0${name}`, ({ modules }) => modules.isOwn(name, modules.find(from, name)));
  }

  dataPackages(name: string): string[] {
    return this.ask(`data\0${name}`, ({ modules }) => modules.dataPackages(name));
  }

  nameOf(path: string): string {
    return this.ask(`name\0${path}`, ({ modules }) => modules.nameOf(path));
  }

  aliasesOf(path: string): string[] {
    return this.ask(`aliases\0${path}`, ({ modules }) => modules.aliasesOf(path));
  }

  scopeAt(path: string): Scope | undefined {
    return this.ask(`scope\0${path}`, ({ sources, modules }) => sources.get(modules.fileBehind(path))?.scope);
  }

  isTestSide(path: string): boolean {
    return this.ask(`test\0${path}`, (program) => program.isTestSide(path));
  }

  subclassesOf(definition: ClassDefinition): ClassDefinition[] {
    const { name } = definition;
    const heirs = this.ask(`heirs\0${name}`, (program) => program.descendantsOf(name));
    return heirs.filter((heir) => heir !== definition);
  }

  fixturesFor(path: string, name: string): FunctionDefinition[] {
    return this.ask(`fixtures\0${path}\0${name}`, (program) => program.fixturesFor(path, name));
  }

  /** In test-side code, by the last name of what they call. */
  callsOf(name: string): Call[] {
    return this.ask(`calls\0${name}`, (program) => program.tests().calls(name));
  }

  /** Where test-side code uses a name other than by calling it. */
  referencesTo(name: string): Expression[] {
    return this.ask(`references\0${name}`, (program) => program.tests().references(name));
  }
}
