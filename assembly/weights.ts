// Prints a topic model's weights as rows of CSV.

/** Copies the cell that runs from the address at `starts` to the next one, and gives the address after it. */
function putCell(starts: usize, to: usize): usize {
  const from = load<u32>(starts);
  const size = load<u32>(starts, 4) - from;
  for (let at: u32 = 0; at < size; at += 16) v128.store(to + at, v128.load(from + at));
  return to + size;
}

/** The eight digits of a number below 10⁸, as text: it is halved three times, each time in all its parts at once. */
function eightDigits(value: u64): u64 {
  const fours = (value / 10000) | ((value % 10000) << 32);
  const highTwos = ((fours * 10486) >> 20) & 0x7f0000007f;
  const twos = highTwos | ((fours - 100 * highTwos) << 16);
  const tens = ((twos * 103) >> 10) & 0x000f000f000f000f;
  return tens | ((twos - 10 * tens) << 8) | 0x3030303030303030;
}

const LEAST_EXPONENT = 46;
/** 10⁸, 10⁹, …: entry n gives nine digits of a number from 10⁻ⁿ up to ten times that. */
const SCALES = memory.data(8 * (LEAST_EXPONENT + 2));

/** Prints a probability and a line feed as in 1.23456789e-05. Nine digits read back as the same float. */
function putProbability(probability: f32, to: usize): usize {
  const halvings = 126 - min(reinterpret<i32>(probability) >> 23, 126);
  let exponent = (halvings * 1233) >> 12; // × log₁₀ 2, and at most two too small
  exponent += i32(f64(probability) * load<f64>(SCALES + 8 * exponent) < 99999999.5);
  exponent += i32(f64(probability) * load<f64>(SCALES + 8 * exponent) < 99999999.5);
  const digits = u32(f64(probability) * load<f64>(SCALES + 8 * exponent) + 0.5);
  store<u16>(to, 0x2e30 + digits / 100000000);
  store<u64>(to, inline.always(eightDigits(digits % 100000000)), 2);
  store<u32>(to, 0x30302d65 + ((exponent / 10) << 16) + ((exponent % 10) << 24), 10);
  store<u8>(to, 10, 14);
  return to + 15;
}

/** A row for each word and topic: the topic's cell, the word's cell and the probability. Gives the bytes written. */
export function print(
  topics: usize,
  topicCount: u32,
  words: usize,
  wordCount: u32,
  probabilities: usize,
  text: usize,
): u32 {
  for (let at = 0, scale = 1e8; at < LEAST_EXPONENT + 2; at++, scale *= 10) store<f64>(SCALES + 8 * at, scale);
  let to = text;
  for (let word: u32 = 0; word < wordCount; word++) {
    for (let topic: u32 = 0; topic < topicCount; topic++, probabilities += 4) {
      to = inline.always(putCell(topics + 4 * topic, to));
      to = inline.always(putCell(words + 4 * word, to));
      to = inline.always(putProbability(load<f32>(probabilities), to));
    }
  }
  return u32(to - text);
}
