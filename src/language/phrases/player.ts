// The English of the player's words. ../translations has the other languages.

export const PLAYER = {
  "player.loading": "Loading the puzzle…",
  "player.none": "No puzzle has been chosen yet.",
  "player.time": "Time",
  "player.undo": "Undo",
  "player.redo": "Redo",
  "player.restart": "Restart",
  "player.check": "Check",
  "player.hint": "Hint",
  "player.apply": "Apply",
  "player.erase": "Erase",
  "player.close": "Close",
  "player.remove": "Remove",
  "player.tool": "Tool",
  "player.keypad": "Keypad",
  "player.two-digits": "A number of two digits",
  "player.lower": "Offer a lower number",
  "player.higher": "Offer a higher number",
  "player.turn": "Count the other way",
  "player.key": "Key {key}",
  "player.key-enter": "Key Enter",
  "player.board": "{genre} board, {size}. The arrow keys move the cursor.",

  // Messages.
  "player.unsaved": "This browser is not keeping your progress.",
  "player.solved": "Solved in {time}.",
  "player.solved-with-hints": { one: "Solved in {time}, with {n} hint.", other: "Solved in {time}, with {n} hints." },
  "player.code": "Solution code: {code} ({meaning}).",
  "check.grids": {
    one: "All that is left is to place one grid. Choose {grids}, and tap the grid’s top left cell.",
    other: "All that is left is to place the grids. Choose {grids} in turn, and tap each grid’s top left cell.",
  },
  "check.fine": "No rule is broken so far, but the puzzle is not finished yet.",
  "hint.looking": "Looking for the next step…",
  "hint.no-server": "No hint could be fetched. Hints need a web server.",
  "hint.offline": "No hint could be fetched. Check the connection and try again.",
  "hint.back": "Previous part",
  "hint.next": "Next part",
  "hint.parts": { one: "Why, in {n} part", other: "Why, in {n} parts" },
  "hint.part": "Part {n} of {all}",
  "hint.supposed": "supposed",
  "hint.inside": "inside",
  "hint.outside": "outside",
  "hint.english": "More, in English",

  // Why a puzzle cannot be shown.
  "error.unshown": "This puzzle cannot be shown.",
  "error.form": "Its clues are not in the genre's form.",
  "error.parts": "It needs a genre, a size and clues.",
  "error.unfetched": "{address} could not be fetched.",
  "error.refused": "{address} could not be fetched ({status}).",
  "error.not-json": "{address} is not JSON.",
  "error.empty": "The collection is empty.",
  "error.index": {
    one: "There is no puzzle at index {index}: the collection has {n} puzzle, so the index must be {last}.",
    other:
      "There is no puzzle at index {index}: the collection has {n} puzzles, so the index must be from 0 to {last}.",
  },

  // Beside the rules.
  "rules.title": "Rules",
  "rules.example": "Example",
  "rules.solution": "Its solution",
  "rules.cells": "Hints name cells like {cell}: row 3 from the top, column 5 from the left.",
  "rules.cubes": "Hints name cubes like {cube}: layer 2, row 3 from the top, column 5 from the left.",

  // Each tool's button, the button for its "surely not" mark, and how it is used.
  "tool.dots": "Dots",
  "tool.crosses.help":
    "Tap a cell to fill it, again for a cross (surely empty), and again to clear it. The right mouse button sets crosses at once. Keyboard: arrows and Space.",
  "tool.grass": "Grass",
  "tool.grass.help":
    "Tap a cell to fill it, again for grass (surely empty), and again to clear it. Drag to sow grass, or from grass to clear it. The right mouse button sets grass at once. Keyboard: arrows and Space.",
  "tool.water": "Water",
  "tool.water.help":
    "Tap a cell to fill it, again for water, and again to clear it. The right mouse button sets water at once. Keyboard: arrows and Space.",
  "tool.straight.help":
    "A drag keeps to its row or column, and one over marks alone erases them. Shift and arrows carry a mark along.",
  "tool.crosses": "Crosses",
  "tool.links": "Links",
  "tool.no-more": "No more",
  "tool.shade": "Shade",
  "tool.shade.help":
    "Tap a cell for shading, again for a dot (surely unshaded), and again to clear it. The right mouse button sets dots at once. Keyboard: arrows and Space. A drag carries a mark on over empty cells, and one over marks alone erases them.",
  "tool.symbol.help":
    "Tap a cell for {thing}, again for a dot (surely no {noun}), and again to clear it. The right mouse button sets dots at once. Keyboard: arrows and Space. Drag from an empty cell to dot several, and from a dot to clear them.",
  "tool.crossed.help":
    "Tap a cell for a cross (surely no {noun}), again for {thing}, and again to clear it. Keyboard: arrows and Space. Drag from an empty cell to cross several, and from a cross to clear them.",
  "tool.grid.help":
    "Tap or drag to put the top left corner of the {grid} grid on a cell. Tap that corner again to remove it. Keyboard: arrows and Space.",
  "tool.loop": "Loop",
  "tool.line": "Line",
  "tool.line.help":
    "Drag from cell to cell to draw, and over a line to erase it. Tapping a line turns it into a cross, as does the right mouse button. Keyboard: Shift and arrows.",
  "tool.stroke.help":
    "Drag from 1, or from the line's tip, and back up to erase. Tap the line to cut it back, or a cell straight ahead to run on to it. The right mouse button sets crosses. Keyboard: arrows draw, Backspace backs up, and Shift and arrows look around.",
  "tool.fence.help":
    "Drag from dot to dot to draw, and over a line to erase it. Tapping a line turns it into a cross, as does the right mouse button. Keyboard: Shift and arrows.",
  "tool.border": "Border",
  "tool.border.help":
    "Drag along the grid lines to draw, and over a line to erase it. Tapping a line turns it into a link (surely one region), as does the right mouse button. Keyboard: Shift and arrows.",
  "tool.rectangle": "Rectangle",
  "tool.rectangle.help":
    "Drag from a cell to the opposite corner, which replaces the lines inside. Tap inside a rectangle to remove it, or a side to draw or erase just that. The right mouse button links cells (surely one rectangle). Keyboard: Shift and arrows, and Delete.",
  "tool.bridge": "Bridge",
  "tool.bridge.help":
    "Tap an island and then another, drag towards it, or tap between the two, for one bridge, two, and none again. The right mouse button notes that no more go there. Keyboard: Space, or Shift and arrows.",
  "tool.number": "Number",
  "tool.number.help": "Choose a cell by tapping or with the arrows, then type or use the keypad. Delete clears it.",
  "tool.chain.help":
    "Tap a number to count on from it, and again to count the other way. Then tap or drag over free cells to write the number on offer; backing up erases. Keyboard: arrows and Space, + and − for another offer, or just type.",
  "tool.chain.pencil": "Tap a free cell to note the number on offer. With the Number tool, hold Shift while you type.",
  "tool.fill": "Fill",
  "tool.fill.help":
    "Tap a cell for {first}, again for {second}, and again to clear it. The right mouse button goes the other way. Keyboard: arrows and Space.",
  "tool.fill.keys": "Type {keys}.",
  "tool.pencil": "Pencil",
  "tool.pencil.help": "Notes small digits. With the Number tool, hold Shift while you type.",
  "tool.pencil.labels": "Notes what a cell may be. With the Fill tool, hold Shift while you type.",

  // How to play.
  "help.title": "Controls",
  "help.regions": "Regions",
  "help.regions.text":
    "Drag from a number to copy it. For 10 and more, press 10+ (key +) and then the digits. A number that is on the board already can just be typed.",
  "help.layers": "Between layers",
  "help.layers.text":
    "With the Border tool, tap the middle of a cube, or press Space, for a border under it (a bar), and again for a link (a triangle).",
  "help.long": "Long numbers",
  "help.long.text": "Type two digits in quick succession for 10 and more, in pencil too.",
  "help.both": "Both at once",
  "help.both.text": "With the {tool} tool, a tap in the middle of a cell shades it.",
  "help.zoom": "Small cells",
  "help.zoom.text": "Zoom and pan with two fingers.",
  "help.keys": "Keys",
  "help.keys.letter": "A value's own letter writes it",
  "help.keys.tool": "T changes the tool",
  "help.keys.opposite": "X switches to the “surely not” mark and back",
  "help.keys.layer": "Page Up and Page Down change the layer",
  "help.keys.check": "C checks the board",
  "help.keys.hint": "H asks for a hint",
  "help.keys.parts": "N and B step through its reasons",
  "help.keys.apply": "A or Enter applies it",
  "help.keys.enter": "Enter applies a hint",
  "help.keys.close": "Escape closes it",
  "help.keys.undo": "Ctrl+Z undoes and Ctrl+Y redoes",

  // What a screen reader says of the cursor's cell.
  "speech.corner": "Top left corner of {cell}",
  "speech.on": "on {cells}",
  "speech.shaded": "shaded",
  "speech.line": "line",
  "speech.border": "border",
  "speech.grid": "{grid} corner",
  "speech.not": "not {mark}",
  "speech.pencil": "pencil {digits}",
  "speech.next.up": "next {n}, counting up",
  "speech.next.down": "next {n}, counting down",
  "speech.fog": "under fog",
  "speech.floor": "{mark} to the next layer",
  "speech.above": "{mark} above",
  "speech.below": "{mark} below",
  "speech.left": "{mark} left",
  "speech.right": "{mark} right",
} as const;
