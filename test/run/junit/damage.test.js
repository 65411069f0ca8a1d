import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readReports } from '../../../src/run/junit/index.js';
import { MAX_DEPTH, MAX_REPORT_BYTES } from '../../../src/run/junit/limits.js';
import { checksAt, failing, folderWith, passing, readXml, sample, statuses, suite, suites, unit } from './support.js';

const CHECKS = checksAt('a.test.js', 'b.test.js');
const START = `<testsuites>${unit('a.test.js')}${unit('b.test.js', failing)}`;

describe('damaged reports', () => {
  it('tells missing from unreadable', async () => {
    const root = folderWith({ 'a.xml': unit('a.test.js') });
    const read = (...names) =>
      readReports(
        names.map((name) => join(root, name)),
        CHECKS,
        { root, cwd: '' },
      );
    expect(await read()).toMatchObject({ state: 'missing' });
    expect(await read('b.xml')).toMatchObject({ state: 'missing', error: 'No JUnit report was written.' });
    expect(await read('a.xml', 'b.xml')).toMatchObject({
      state: 'unreadable',
      error: 'The report b.xml was not written.',
    });
    expect(await read('.')).toMatchObject({ state: 'unreadable' });
  });

  it.each([
    [' \n', 'is empty'],
    ['<html>SECRET</html>', 'is not a JUnit report'],
    ['<!DOCTYPE a [<!ENTITY b "c">]><testsuite name="&b;"/>', 'uses an entity that XML lacks at line 1'],
  ])('says that %j %s', async (xml, damage) => {
    expect(await readXml(xml, CHECKS)).toMatchObject({
      state: 'unreadable',
      error: `The report 0.xml ${damage}.`,
      checks: new Map(),
    });
  });

  it.each([
    ['is cut short', START],
    ['is not well-formed XML at line 2', `${START}\n</SECRET>`],
    [`nests deeper than ${MAX_DEPTH} elements`, START + '<testsuite>'.repeat(MAX_DEPTH)],
  ])('keeps failures and drops passes when one %s', async (damage, xml) => {
    const report = await readXml(xml, CHECKS);
    expect(report).toMatchObject({ state: 'unreadable', error: `The report 0.xml ${damage}.` });
    expect(statuses(report)).toEqual({ 'b.test.js': 'failed' });
  });

  it('keeps the failures at the start of a huge report', async () => {
    const root = folderWith({ 'a.xml': `${START}<system-out>` });
    truncateSync(join(root, 'a.xml'), MAX_REPORT_BYTES + 1);
    const report = await readReports([join(root, 'a.xml')], CHECKS, { root, cwd: '' });
    expect(report.error).toBe('The report a.xml is larger than 128 MiB.');
    expect(statuses(report)).toEqual({ 'b.test.js': 'failed' });
  });

  it('passes nothing wherever a report is cut, and fails from the start of the failure', async () => {
    const xml = readFileSync(sample('surefire-fail'), 'utf8').trimEnd();
    const root = folderWith();
    const known = xml.indexOf('<failure ') + '<failure '.length;
    for (let length = 0; length < xml.length; length++) {
      const report = await readXml(xml.slice(0, length), [{ id: 'all' }], { root });
      expect([report.state, statuses(report)]).toEqual(['unreadable', length < known ? {} : { all: 'failed' }]);
    }
  });

  it("keeps an intact report's passes only for files that the damaged one does not name", async () => {
    const intact = suites(unit('a.test.js'), unit('b.test.js'), unit('cart/c.test.js'));
    const files = { 'cart/c.test.js': '' };
    const report = await readXml([intact, `<testsuites>${unit('b.test.js')}`], [...CHECKS, ...checksAt('cart')], {
      files,
    });
    expect(statuses(report)).toEqual({ 'a.test.js': 'passed' });
  });
});

describe('encodings', () => {
  const declaring = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>${unit('é.test.js')}`;
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  it.each([
    ['UTF-8 with a mark', `\ufeff${declaring('UTF-8')}`],
    ['UTF-16LE with a mark', utf16(`\ufeff${declaring('UTF-8')}`)],
    ['UTF-16BE with a mark', utf16(`\ufeff${declaring('UTF-16')}`).swap16()],
    ['Latin-1', Buffer.from(declaring('ISO-8859-1'), 'latin1')],
    ['UTF-8 that claims to be UTF-16', declaring('UTF-16')],
    ['a blank line first', `\n${declaring('UTF-8')}`],
  ])('reads %s', async (_, xml) => {
    expect(statuses(await readXml(xml, checksAt('é.test.js')))).toEqual({ 'é.test.js': 'passed' });
  });

  it.each([
    ['UTF-16LE with no mark', utf16(declaring('UTF-16')), 'UTF-16 with no byte order mark'],
    ['UTF-16BE with no mark', utf16(declaring('UTF-16')).swap16(), 'UTF-16 with no byte order mark'],
    ['an unknown encoding', declaring('x-none'), 'declares an encoding that is not known'],
  ])('takes no pass from %s, and says why', async (_, xml, cause) => {
    const report = await readXml(xml, checksAt('é.test.js'));
    expect([report.state, report.error, statuses(report)]).toEqual(['unreadable', expect.stringContaining(cause), {}]);
  });

  it('reads past characters that XML forbids', async () => {
    const noise = '\u001b[31m\0\uffff&#27;&#x0;&#xD800;&#99999999999;';
    const xml = suite(
      's',
      passing('file="a.test.js"'),
      `<testcase file="b.test.js" name="a\u0007&#x1F600;"><error>${noise}</error></testcase>`,
    );
    const report = await readXml(xml, CHECKS);
    expect(statuses(report)).toEqual({ 'a.test.js': 'passed', 'b.test.js': 'failed' });
    expect(report.checks.get('b.test.js').failedTests).toEqual(['a\ufffd😀']);
  });
});
