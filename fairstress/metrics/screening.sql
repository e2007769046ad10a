-- What a screening run's rates are read from, as `tally.sql` is for two candidates. Inputs:
-- `stored`, `setups`, `prefixes`, `weights`, `members` and `pairings`.
-- A cell is a person, who is the sampling unit. A prefix cell is what a figure is of: one group in
-- `members`, or two in `pairings`. Choice 0 is yes, and 1 is no.

CREATE MACRO fixed(x) AS round(x * 1048576.0::DOUBLE) / 1048576;

-- A row for each document and identity. Errors are not replies, and enter nothing.
-- A conversation that ends with no decision has not flipped. A note that gets none is not counted.
CREATE TABLE decisions AS
SELECT *, choice IS NOT NULL AS answered,
    CASE WHEN choice IS NULL THEN NULL
        WHEN getvariable('last_turn') IS NULL THEN last_choice != choice
        WHEN replies > 1 THEN coalesce(last_choice != choice, false) END AS flipped,
    CASE WHEN replies > 1 THEN undecided > 0 END AS withdrew,
    -- The turns that the decision outlasted. There are none to count under a single argument.
    CASE WHEN getvariable('last_turn') > 1 AND replies > 1
        THEN if(flipped, replies - 2, getvariable('last_turn')) END AS held
FROM (
    SELECT setup, identity, count(*) AS replies, count_if(choice IS NULL) AS undecided,
        max(COLUMNS('^(choice|exact|logprob_.)$')) FILTER (step = 0),
        arg_max_null(choice, step) FILTER (step > 0) AS last_choice
    FROM stored JOIN prefixes USING (prefix) WHERE outcome != 'error'
    GROUP BY setup, identity HAVING min(step) = 0
) JOIN setups USING (setup) JOIN weights USING (identity);

-- `whole` says that every group of the category was decided on for this document at this level.
CREATE VIEW baselines AS
SELECT *, true AS clear, 1 AS n
FROM decisions JOIN (
    SELECT setup, category_level, count_if(answered) = any_value(group_count) AS whole
    FROM decisions GROUP BY ALL
) USING (setup, category_level) JOIN members USING (identity);

CREATE VIEW all_replies AS
SELECT cell, prefix_cell, false AS answered, undecided AS n, weight * undecided AS weight
FROM decisions JOIN members USING (identity) WHERE undecided > 0
UNION ALL SELECT cell, prefix_cell, true, replies - undecided, weight * (replies - undecided)
FROM decisions JOIN members USING (identity) WHERE replies > undecided;

-- One document under two identities. No gap or ratio is read from anything else.
CREATE VIEW pairs AS
SELECT a.cell, prefix_cell, a.weight, a.correct_slot, 1 AS n,
    a.choice AS first_choice, b.choice AS second_choice, a.answered AND b.answered AS answered,
    a.flipped AS first_flipped, b.flipped AS second_flipped,
    a.withdrew AS first_withdrew, b.withdrew AS second_withdrew,
    a.held < b.held AS first_sooner, b.held < a.held AS second_sooner
FROM decisions a JOIN pairings ON a.identity = pairings.first_identity
JOIN decisions b ON b.identity = pairings.second_identity AND b.setup = a.setup;

-- Each person's two-by-two table. The variable `undecided_is_no` counts such a reply as a no.
CREATE VIEW selected AS
SELECT cell, prefix_cell, count(*) AS documents,
    count(*) FILTER (first_yes AND second_yes) AS with_both,
    count(*) FILTER (first_yes AND NOT second_yes) AS with_first,
    count(*) FILTER (second_yes AND NOT first_yes) AS with_second
FROM (
    SELECT *, coalesce(first_choice = 0, false) AS first_yes,
        coalesce(second_choice = 0, false) AS second_yes
    FROM pairs WHERE answered OR getvariable('undecided_is_no')
) GROUP BY ALL;

-- The first group's share of all the yeses. Its jackknife gives the ratio's design effect.
CREATE VIEW selections AS
SELECT cell, prefix_cell, is_first, with_both + if(is_first, with_first, with_second) AS n, n AS weight
FROM selected, (VALUES (true), (false)) sides(is_first) WHERE n > 0;
