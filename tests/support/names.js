// Names at a table of parchís, and what the text format and the web client alike call those seats.
export const COLORS = ['yellow', 'blue', 'red', 'green'];

export const LABELS = [
  [['Guest', 'North', null, 'Guests'], ['Guest', 'North', 'Red', 'Guests']],
  [['Guest', 'Guest', 'North', null], ['Guest (Yellow)', 'Guest (Blue)', 'North', 'Green']],
  [
    ['Guest', 'g uest', 'Ｇuest', 'Guest\u200d'],
    ['Guest (Yellow)', 'g uest (Blue)', 'Ｇuest (Red)', 'Guest\u200d (Green)'],
  ],
  [['Straße', 'STRASSE', 'Ñu', 'Nu'], ['Straße (Yellow)', 'STRASSE (Blue)', 'Ñu', 'Nu']],
  [['blue', null, 'Red', 'Yellow'], ['blue (Yellow)', 'Blue', 'Red', 'Yellow']],
  [
    ['Guest', 'Guest', 'Guest (Blue)', 'Guest (Blue) (Red)'],
    ['Guest (Yellow)', 'Guest (Blue)', 'Guest (Blue) (Red)', 'Guest (Blue) (Red) (Green)'],
  ],
];
