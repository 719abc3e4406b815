-- What did this simulation find?
FROM simulations WHERE simulation = $simulation AND dictionary = $dictionary;
