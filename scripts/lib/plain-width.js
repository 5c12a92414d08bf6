// Stands in for string-width under yargs. Our help is plain ASCII, and setting up Unicode's rules for wide characters
// took over a third of every start.
export default function width(text) {
  return text.length;
}
