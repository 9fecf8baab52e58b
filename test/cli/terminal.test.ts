import { inert } from '../../src/cli/terminal';

test('escape codes are spelt out, and text, tabs and line ends are not', () => {
  expect(inert('\x1b]0;title\x07\x9b2J\bover\rwritten')).toBe(
    '\\u001b]0;title\\u0007\\u009b2J\\u0008over\\u000dwritten',
  );
  expect(inert('a\tб\r\n九👩‍🌾\n')).toBe('a\tб\r\n九👩‍🌾\n');
});

test('JSON keeps its value', () => {
  expect(JSON.parse(inert(JSON.stringify('\x1b\x7f\x9b')))).toBe('\x1b\x7f\x9b');
});
