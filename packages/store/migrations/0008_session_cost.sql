CREATE TABLE `settle_stamps` (
	`stamp` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `summaries` ADD `cost_usd` real;--> statement-breakpoint
ALTER TABLE `summaries` ADD `is_cost_partial` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `summaries_by_cost` ON `summaries` (`cost_usd`);--> statement-breakpoint
CREATE INDEX `summaries_by_kind` ON `summaries` (`is_automated`,`agent`);--> statement-breakpoint
CREATE INDEX `summaries_notable` ON `summaries` (`round_count`) WHERE (round_count > 0 or hides_rounds or unmetered_request_count > 0);