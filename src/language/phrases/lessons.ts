// The steps of the worked examples in src/book/examples/lessons.ts. {a} to {d} are the letters in a step's picture.

export const LESSON_WORDS = {
  "lesson.logic-of-life.1":
    "Unshaded, {a} would need 3 shaded cells around it for its ? to change. But the three hatched cells share edges. So {a} is shaded.",
  "lesson.logic-of-life.2": "Shaded cells never share an edge, so {a} and {b} stay unshaded.",
  "lesson.logic-of-life.3":
    "{a} is unshaded, so dead, and its ? says that it comes alive. That takes 3 shaded cells around it, and only {b} is left for the third.",
  "lesson.hitori.1":
    "A column keeps only one 5, so {a} or {b} is shaded. Either way {c} stays unshaded, as shaded cells never share an edge.",
  "lesson.hitori.2": "The 3 at {a} stays. So the other 3s in its row and its column, {b} and {c}, are shaded.",
  "lesson.hitori.3": "{a} lies beside a shaded cell, so its 5 stays. That shades the 5s at {b} and {c}.",
  "lesson.yajisan-kazusan.1":
    "The arrow at {a} claims 2 shaded cells, but the two hatched ones share an edge. It is false, so it must be shaded.",
  "lesson.yajisan-kazusan.2": "Shaded cells never share an edge, so {a}, {b} and {c} stay unshaded.",
  "lesson.yajisan-kazusan.3": "The arrow at {a} is unshaded, so it tells the truth: no cell below it is shaded.",
  "lesson.heyawake.1":
    "The room at the top right needs 2 shaded cells that share no edge. Those can only be {a} and {b}.",
  "lesson.heyawake.2": "The cells beside the shaded ones stay unshaded. So does {a}: shading it would cut off {b}.",
  "lesson.heyawake.3":
    "If {a} were unshaded, it would form a run with the hatched cells across two room borders. So it is shaded.",
  "lesson.slitherlink.1": "The loop uses no side of the 0 at {a}. Cross out all four.",
  "lesson.slitherlink.2":
    "At a corner of the grid, the loop uses both sides or neither. The 3s at {a} and {b} cannot spare two sides, so it uses both.",
  "lesson.slitherlink.3": "The crosses make the top right of {a} just such a corner. So its 3 uses both sides there.",
  "lesson.masyu.1":
    "The loop turns at a black pearl, and goes straight through the next cell each way. At {a} and {b} there is room for that only inwards.",
  "lesson.masyu.2": "The loop goes straight through a white pearl. At {a} and {b} it can only run along the edge.",
  "lesson.masyu.3":
    "The loop has no loose ends, so it turns in the corners {a} and {b}. Each white pearl now has the turn that it needs beside it.",
  "lesson.yajilin.1": "The hatched arrow sees no shaded cell. So {a} and {b} lie on the loop.",
  "lesson.yajilin.2": "The loop never enters a cell with an arrow. That leaves it just one way through {a}.",
  "lesson.yajilin.3":
    "Through {a}, the loop would close far too early. So it misses {a}, which is shaded: the one cell that the hatched arrow counts.",
  "lesson.mid-loop.1": "The loop goes straight through every circle. Where one lies between two cells, it joins them.",
  "lesson.mid-loop.2":
    "The loop must turn in the corner {a}. The circle is halfway between two turns, so it turns at {b} too.",
  "lesson.mid-loop.3":
    "The loop cannot go on upwards from {a}, so it turns there. It turns at {b} too, just as far from the circle.",
  "lesson.fillomino.1":
    "The 2 at {a} needs a second cell. The 4 is in its way, so it takes {b}, and its region is complete.",
  "lesson.fillomino.2": "The 8 at {a} is hemmed in by other numbers, and can only grow through {b}.",
  "lesson.fillomino.3":
    "The hatched 5s can now only grow through {a}. That joins them to the 5 at {b}: a region may hold several given numbers.",
  "lesson.polycubeous.1": "The 2 at {a} needs a second cube. The one beneath it, {b}, is a 4, so only {c} is left.",
  "lesson.polycubeous.2": "The 6 at {a} has a 1 on top of it and a 5 beside it. It can only grow through {b}.",
  "lesson.polycubeous.3":
    "The hatched 5s are shut in within their layer. They grow upwards to {a}, which completes a region of five cubes.",
  "lesson.boxing-match.1":
    "The square at {a} needs a square rectangle with exactly one more shape in it. Only the hatched one fits.",
  "lesson.boxing-match.2":
    "The corner {a} must lie in some rectangle, which has to reach up and left until it holds two shapes.",
  "lesson.boxing-match.3":
    "At {a}, the smallest rectangle would be a square, which two circles forbid. So it is one row taller.",
  "lesson.nuri-uzu.1":
    "The area of the hatched circle must look the same after a half turn. Opposite {a} and {b} there are no cells, so both are shaded.",
  "lesson.nuri-uzu.2":
    "In the same way, {a} and {b} have no opposite cells across the hatched circles. They are shaded too.",
  "lesson.nuri-uzu.3":
    "Shading {a} would make a shaded 2×2 block. So it belongs to the hatched circle’s area, and so does {b}, opposite it.",
  "lesson.akari.1":
    "The 3 at {a} has just three white cells beside it, so each gets a bulb. They light their rows and columns.",
  "lesson.akari.2": "{a} is lit already, and no bulb may light another. So the 2 at {b} takes its two other cells.",
  "lesson.akari.3":
    "The 2 at {a} can only get its second bulb at {b}. That leaves {c} dark, so it will need a bulb of its own.",
  "lesson.sudoku.1": "The hatched box already has 1, 3 and 4. So {a} is 2.",
  "lesson.sudoku.2": "The hatched row lacks 1 and 3. The column of {a} already has a 3, so {a} is 1 and {b} is 3.",
  "lesson.sudoku.3": "The hatched column lacks 1 and 4. The row of {a} already has a 4, so {a} is 1 and {b} is 4.",
  "lesson.still-life-sudoku.1": "A thick line reads the same from both ends. So the 5 at {a} comes again at {b}.",
  "lesson.still-life-sudoku.2":
    "The 4 in the circle {a} counts the cells in its own state, itself included. It is unshaded, so all four hatched cells are.",
  "lesson.still-life-sudoku.3":
    "The shaded cell {a} needs 2 or 3 shaded cells around it. It has one, and only {b} is left for the second.",
  "lesson.amalgam.1":
    "First rule out places where an edge would cut a circle, or the circles could not be solved. Here the nuri-uzu starts at {a} and the mid-loop at {b}.",
  "lesson.amalgam.2":
    "The circle at {a} is in a corner of the nuri-uzu. After a half turn about it, {b} and {c} would fall outside it, so they are shaded.",
  "lesson.amalgam.3":
    "The loop goes through the circle between {a} and {b}. It must turn in the corner {a}, so it turns at {b} too, just as far from the circle.",
  "lesson.shikaku.1": "Every cell lies in a rectangle. Only the 6 can reach the corner {a}, with 2 by 3 cells.",
  "lesson.shikaku.2": "The 8 at {a} needs 2 by 4 cells that hold no other number. Only one place is left for that.",
  "lesson.shikaku.3":
    "Five cells make a rectangle only in a line. The 5 at {a} can no longer go left, so it goes down.",
  "lesson.hashi.1": "The 8 at {a} has four neighbours, and at most two bridges go to each. So it needs them all.",
  "lesson.hashi.2": "The 6 at {a} has three neighbours, so it too needs two bridges to each.",
  "lesson.hashi.3":
    "The 3s at {a} and {b} each lack one bridge. No third may run beside the two that they have, so it goes upwards.",
  "lesson.killer-sudoku.1":
    "Every box adds up to 1+2+3+4, which is 10. The hatched cage takes 7 of that, and leaves 3 for {a}.",
  "lesson.killer-sudoku.2":
    "Two different digits make 4 only as 1+3. The row of {a} now has its 3, so {a} is 1 and {b} is 3.",
  "lesson.killer-sudoku.3": "The cage of 3 is 1+2. The column of {b} now has its 1, so {a} is 1 and {b} is 2.",
  "lesson.kakuro.1": "Two different digits make 3 only as 1+2, and 4 only as 1+3. {a} lies in both runs, so it is 1.",
  "lesson.kakuro.2": "To complete the 3 across, {a} is 2. To complete the 4 down, {b} is 3.",
  "lesson.kakuro.3":
    "In two cells, 17 is 8+9, and 16 is 7+9, since 8+8 repeats a digit. {a} lies in both runs, so it is 9.",
  "lesson.star-battle.1":
    "The star of the hatched region is in the top row, so the rest of that row stays empty. So do {a} and {b}, which would touch it.",
  "lesson.star-battle.2":
    "The left region has only the hatched cells left. So the rest of their column stays empty, and so does {a}, which touches both.",
  "lesson.star-battle.3": "Only {a} is left in the hatched region, so it gets the star.",
  "lesson.nurikabe.1": "An island holds only one number. {a} or {b} would join the 4 to the 2, so both are sea.",
  "lesson.nurikabe.2":
    "The island at {a} needs 4 cells, and has only one way to grow. Once it is complete, sea surrounds it.",
  "lesson.nurikabe.3": "The sea must be connected, and its only way out of {a} is through {b}.",
  "lesson.futoshiki.1": "The sign says that {a} is smaller than the 2 beside it. So it is 1.",
  "lesson.futoshiki.2":
    "From {a} to {b}, each number is greater than the next. With four numbers, that can only be 4, 3, 2, 1.",
  "lesson.futoshiki.3": "The hatched row lacks 3 and 4. The column of {b} already has a 4, so {a} is 4 and {b} is 3.",
  "lesson.skyscrapers.1": "The 4 sees all four skyscrapers, so from {a} to {b} they must rise: 1, 2, 3, 4.",
  "lesson.skyscrapers.2": "The 1 sees only one skyscraper. So the tallest stands in front, at {a}, and hides the rest.",
  "lesson.skyscrapers.3":
    "The 2 above sees the first skyscraper and the 4, further down. A 3 at {a} would be seen as well, so {a} is 1.",
  "lesson.binairo.1": "No three in a row are alike. So {a} and {b}, at the ends of the hatched pair of 1s, are 0.",
  "lesson.binairo.2": "A 0 between the two hatched 0s would make three. So {a} is 1.",
  "lesson.binairo.3":
    "Half of a column is 0s, and the hatched one has its three. So the rest of it, such as {a} and {b}, is 1s.",
  "lesson.binairo.signs.1": "The = says that {a} is the same as the hatched cell: a moon.",
  "lesson.binairo.signs.2": "No three in a row are alike. So {a} and {b}, at the ends of the two moons, are suns.",
  "lesson.binairo.signs.3": "The × says that {a} is the opposite of the moon below it: a sun.",
  "lesson.still-life-sudoku.plain.2":
    "The 1 in the square {a} counts the cells around it that differ from it. {a} is unshaded, and only {b} is left to be shaded.",
  "lesson.variant-sudoku.thermo.1":
    "From the bulb {a} to {b}, the digits rise. With four cells, that can only be 1, 2, 3, 4.",
  "lesson.variant-sudoku.thermo.2": "The top row lacks 2 and 3. They rise from the bulb, so {a} is 2 and {b} is 3.",
  "lesson.variant-sudoku.thermo.3": "The hatched box already has 1, 2 and 4. So {a} is 3.",
  "lesson.hidato.1": "The 5 must touch both the 4 and the 6. Only {a} does.",
  "lesson.hidato.2":
    "Touching at a corner counts too. So the 19 goes at {a}, the only free cell that touches both 18 and 20.",
  "lesson.hidato.3": "The 18 has one free neighbour left, so {a} is 17. Then only {b} can join that to the 15, as 16.",
  "lesson.hidato.orthogonal.1": "The corner {a} has only two neighbours, the 10 and the 12. So it is 11.",
  "lesson.hidato.orthogonal.2":
    "{a} must come between two of its neighbours. Only 1 and 3 have a number between them, so it is 2.",
  "lesson.hidato.orthogonal.3": "The 1 has its 2, so {a} can only lead from the 3 to {b}. They are 4 and 5.",
  "lesson.number-path.1":
    "The line visits every cell. A corner such as {a} or {b} has only two neighbours, so the line joins it to both.",
  "lesson.number-path.2": "The line meets the numbers in order. So it never joins the 1 to the 4, or the 5 to the 7.",
  "lesson.number-path.3": "The line does not end at the 5 at {a}. Its only other way there is through {b}.",
  "lesson.queens.1":
    "The queen of the hatched region is in the last column, so the rest of that stays empty. So do {a} and {b}, which would touch her.",
  "lesson.queens.2":
    "The region below now has only the hatched cells. So the rest of their row stays empty, and so do {a} and {b}, which touch both.",
  "lesson.queens.3": "Only {a} is left in the hatched row, so it gets the queen.",
  "lesson.calcudoku.1": "A cage of one cell just holds its number. So {a} is 2.",
  "lesson.calcudoku.2": "12 is 3×4. The hatched cage is 3÷1, which uses up the top row’s 3. So {a} is 4 and {b} is 3.",
  "lesson.calcudoku.3": "The last cage is 3÷1 too. The column of {b} has its 3, so {a} is 3 and {b} is 1.",
  "lesson.suguru.1": "The hatched region of five cells lacks 3 and 4. {a} touches a 3, so {a} is 4 and {b} is 3.",
  "lesson.suguru.2": "{a} touches a 1, a 2, a 3 and a 4, by a side or a corner. So it is 5.",
  "lesson.suguru.3": "The hatched region needs a 5. Of its free cells, only {a} does not touch one.",
  "lesson.lits.1": "The region of {a} has just four cells, so all are shaded. They form an L.",
  "lesson.lits.2": "Shading {a} would make a shaded 2×2 block, so it stays unshaded.",
  "lesson.lits.3":
    "The top left region holds an I that ends at {a}, or an L that ends at {b}. Either way, its three other cells are shaded.",
  "lesson.nonogram.1": "A run of 5 fills its whole row. So shade the rows of {a} and {b}.",
  "lesson.nonogram.2": "The columns of {a} and {b} now have their runs of 2. The rest of them stays unshaded.",
  "lesson.nonogram.3":
    "The top row needs two runs of 1 with a gap between them. In the three cells left, those are {a} and {b}.",
  "lesson.tents.1": "The 0 says that the column of {a} has no tent.",
  "lesson.tents.2":
    "The tree at {a} has only {b} left for its tent. Tents never touch, so the cells around that stay empty.",
  "lesson.tents.3": "That leaves the tree at {a} only {b} for its own tent.",
  "lesson.battleships.1": "The rounded piece at {a} is the lower end of a ship, which goes on at {b}.",
  "lesson.battleships.2":
    "Their column has its 2, so the ship ends before {a}. Ships never touch, so water surrounds it.",
  "lesson.battleships.3": "The row of {a} has its 1, so {a} is water. The first column needs all its 5 other cells.",
} as const;
