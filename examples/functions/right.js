function solution(scores, k) {
  const sums = [0];
  for (const score of scores) sums.push(sums.at(-1) + score);
  return sums.slice(k).reduce((best, sum, i) => Math.max(best, sum - sums[i]), -Infinity);
}
