import { DATA_FOLDER, MOVIES_FOLDER, RUNTIME_FOLDER } from './layout';
import { REPORT_FILE, inMarkdown } from './report';

export function readme(name: string): string {
  return `# ${inMarkdown(name)}

A Flash movie as TypeScript, made by \`nine-stones import\`. It needs Node 20.19 or later, and no longer needs the SWF.

\`\`\`sh
npm install
npm start        # plays it at the address that it prints, and again whenever you save
npm run build    # writes a static site to dist/
npm test         # checks the types, and replays test/plays against what they did before
npm run accept   # takes what they do now as right
npm run verify   # plays it against the SWF in Ruffle; on another computer, add -- MOVIE.swf
\`\`\`

[${REPORT_FILE}](${REPORT_FILE}) says what was left out, and what to do about it.
[Taking over a port](${RUNTIME_FOLDER}/taking-over.md) shows how to cut an intro, change the art and the words, and put the movie in a page or on a phone.

| Where | What |
| --- | --- |
| \`stage/main.ts\` | The main timeline: layers down, keyframes across. Start here. |
| \`stage/stage.ts\`, \`stage/movie.ts\` | The size, frame rate and exported symbols; the scripts, features and built-ins |
| \`symbols/NAME.ts\` | A clip, button or text field. Static text and fonts are in the folders beside it. |
| \`symbols/art/NAME.svg\` | A shape. Edit it, or save another drawing over it. **Symbols**, under \`npm start\`, shows which is which. |
| \`NAME.scripts.ts\` | That symbol's interface and scripts. A keyframe or an instance names the function that it runs. |
| \`classes/\`, \`library/\` | The author's classes, if any; components and sponsors' code. In ActionScript 3 all scripts are here, and \`stage/movie.ts\` names the first class to run. |
| \`NAME.as\` | The same scripts as ActionScript, to compare with. Nothing runs it. |
| \`words.csv\`, \`fonts/\` | The movie's text, if it has any, and your fonts for it. \`words.md\` says how to translate it. |
| \`src/touch-pad.ts\` | The keys that a touch screen shows, if the movie reads any |
| \`assets/\` | Pictures and sounds. A picture of another size fills the same place. |
| \`${DATA_FOLDER}\`, \`${MOVIES_FOLDER}\` | What the movie loads, if anything: data files as they are, and each SWF as source laid out like this |
| \`src/\` | The page |
| \`${RUNTIME_FOLDER}/\` | The runtime, under the MIT licence. \`nine-stones upgrade .\` replaces it with that command's own. |

Run \`npm test\` before you change anything, and commit \`test/\`. The first run explores the movie to find its plays, and keeps
what they do: traces, clips, variables, sounds and what is drawn. A later run says what has moved. To add a play of your own,
press **Record** under \`npm start\`.
`;
}
