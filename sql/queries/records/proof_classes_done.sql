-- Which classes of this proof are finished?
SELECT class FROM _proof_classes WHERE proof_id = $proof;
