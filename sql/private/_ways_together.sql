-- In how many ways can two sets of letters, with none in common, be drawn together? Field wN
-- counts the ways that leave N letters to blanks, so this is a product of polynomials.
CREATE MACRO _ways_together(p, q) AS {
    w0: (p).w0 * (q).w0,
    w1: (p).w0 * (q).w1 + (p).w1 * (q).w0,
    w2: (p).w0 * (q).w2 + (p).w1 * (q).w1 + (p).w2 * (q).w0,
    w3: (p).w0 * (q).w3 + (p).w1 * (q).w2 + (p).w2 * (q).w1 + (p).w3 * (q).w0,
    w4: (p).w0 * (q).w4 + (p).w1 * (q).w3 + (p).w2 * (q).w2 + (p).w3 * (q).w1 + (p).w4 * (q).w0
};
