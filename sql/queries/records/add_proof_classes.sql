-- Adds those of the registered classes that no other run of the proof has finished.
INSERT INTO _proof_classes (edition_id, proof_id, class, boards, threshold, cpu_seconds, code)
SELECT $edition_id, $proof, class, string_split($boards, ' ')[place], threshold, cpu_seconds, $code
FROM batch_classes
ANTI JOIN (FROM _proof_classes WHERE proof_id = $proof) USING (class);
