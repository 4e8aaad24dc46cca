// lint_css.js FILE...: fails on a syntax error, an unknown property, or a value that its property does not take.
const {readFileSync} = require('fs');
const {parse, walk, lexer} = require('css-tree');

for (const file of process.argv.slice(2)) {
  const fail = (line, message) => {
    console.error(`${file}:${line}: ${message}`);
    process.exitCode = 1;
  };
  const text = readFileSync(file, 'utf8');
  const sheet = parse(text, {positions: true, onParseError: ({line, message}) => fail(line, message)});
  walk(sheet, {visit: 'Declaration', enter({property, value, loc: {start, end}}) {
    if (property.startsWith('--')) return;
    const variables = [...text.slice(start.offset, end.offset).matchAll(/var\((.*?)\)/g)].map(([, name]) => name);
    for (const name of variables) if (!text.includes(`${name}:`)) fail(start.line, `${name} is not defined`);
    // The grammar cannot see into a variable.
    const error = variables.length > 0 ? lexer.checkPropertyName(property) : lexer.matchProperty(property, value).error;
    if (error) fail(start.line, `${property}: ${error.message}`);
  }});
}
