// The exact one-sided Clopper–Pearson bound, at 95% confidence.

const RISK = 0.05;

/** The chance of at most `misses` in `trials`, were the true rate `rate`. Summed by logarithms, which cannot underflow. */
function binomialCdf(misses: number, trials: number, rate: number): number {
  let logTerm = trials * Math.log1p(-rate);
  let sum = 0;
  for (let count = 0; count <= misses; count++) {
    sum += Math.exp(logTerm);
    logTerm += Math.log(((trials - count) / (count + 1)) * (rate / (1 - rate)));
  }
  return sum;
}

export function meetsBound(misses: number, trials: number, rate: number): boolean {
  return misses < trials && binomialCdf(misses, trials, rate) <= RISK;
}

/** The highest rate of misses that the trials do not rule out. It is never rounded down. */
export function upperBound(misses: number, trials: number): number {
  let [low, high] = [0, 1];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (meetsBound(misses, trials, middle)) high = middle;
    else low = middle;
  }
  return high;
}
