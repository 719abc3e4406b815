-- Which letters are vowels unless the user says otherwise? As in Scrabble, y is not one.
CREATE MACRO _vowel_letters() AS
'aeiouàáâãäåāăąæèéêëēėęěìíîïīįıòóôõöøōőœùúûüūůűųаеёиоуыэюяіїєαάεέηήιίϊΐοόυύϋΰωώ';
