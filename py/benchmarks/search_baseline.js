// Best as a plain double loop over typed arrays: the bits of every guess, and the time it took.
({ guesses, candidates, weights }) => {
  const encode = (words) => Uint8Array.from(words.join(""), (char) => char.charCodeAt(0) - 97);
  const guessLetters = encode(guesses);
  const answerLetters = encode(candidates);
  const weight = Float64Array.from(weights);
  const digit = Uint8Array.of(1, 3, 9, 27, 81);
  const unclaimed = new Uint8Array(26);
  const mass = new Float64Array(243);
  const bits = new Float64Array(guesses.length);

  function pattern(guess, answer) {
    let found = 0;
    for (let at = 0; at < 5; at++) {
      if (guessLetters[guess + at] === answerLetters[answer + at]) found += 2 * digit[at];
      else unclaimed[answerLetters[answer + at]]++;
    }
    for (let at = 0; at < 5; at++) {
      const letter = guessLetters[guess + at];
      if (letter !== answerLetters[answer + at] && unclaimed[letter] > 0) {
        unclaimed[letter]--;
        found += digit[at];
      }
    }
    for (let at = 0; at < 5; at++) unclaimed[answerLetters[answer + at]] = 0;
    return found;
  }

  const start = performance.now();
  const total = weight.reduce((sum, each) => sum + each);
  for (let guess = 0; guess < bits.length; guess++) {
    mass.fill(0);
    for (let answer = 0; answer < weight.length; answer++) {
      mass[pattern(guess * 5, answer * 5)] += weight[answer];
    }
    for (let group = 0; group < 243; group++) {
      if (mass[group] > 0) bits[guess] += (mass[group] / total) * Math.log2(total / mass[group]);
    }
  }
  return { ms: performance.now() - start, bits: Array.from(bits) };
};
