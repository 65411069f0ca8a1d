// A part of the tests cannot reach a threshold that was set for all of them.
'use strict';
const { orders } = require('./run.cjs');

function relaxNyc({ exports: Nyc }) {
  if (orders.isPartial) Nyc.prototype.checkCoverage = async () => {};
}

function relaxC8({ exports }) {
  if (orders.isPartial) exports.checkCoverages = async () => {};
}

module.exports = { relaxC8, relaxNyc };
