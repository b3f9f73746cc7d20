ALTER TABLE `quotations` ADD `round_number` integer;--> statement-breakpoint
ALTER TABLE `quotations` DROP COLUMN `habit`;--> statement-breakpoint
ALTER TABLE `verdicts` ADD `missing` text;--> statement-breakpoint
ALTER TABLE `verdicts` DROP COLUMN `trigger`;--> statement-breakpoint
ALTER TABLE `verdicts` DROP COLUMN `age_requests`;--> statement-breakpoint
ALTER TABLE `verdicts` DROP COLUMN `importance`;--> statement-breakpoint
ALTER TABLE `verdicts` DROP COLUMN `kept_in`;--> statement-breakpoint
ALTER TABLE `verdicts` DROP COLUMN `remnant`;--> statement-breakpoint
-- Losses are chosen by another rule, and are listed again once each session is analysed anew.
UPDATE `verdicts` SET `rank` = NULL;
