-- Removes the classes and the boards of proofs that are gone.
DELETE FROM _proof_classes WHERE proof_id NOT IN (SELECT proof_id FROM _proofs);
DELETE FROM _proof_boards WHERE proof_id NOT IN (SELECT proof_id FROM _proofs);
