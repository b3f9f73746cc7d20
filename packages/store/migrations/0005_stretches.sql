CREATE TABLE `stretches` (
	`id` integer PRIMARY KEY NOT NULL,
	`request_count` integer NOT NULL,
	`run_total_count` integer NOT NULL,
	`charge_count` integer NOT NULL,
	`input_tokens` integer NOT NULL,
	`output_tokens` integer NOT NULL,
	`cache_read_tokens` integer NOT NULL,
	`cache_write_tokens` integer NOT NULL,
	`cost_parts` integer NOT NULL,
	`unpriced_count` integer NOT NULL,
	`stub_request_count` integer NOT NULL,
	`missing_output_tokens` integer NOT NULL,
	`missing_output_cost_parts` integer NOT NULL,
	`unpriced_stub_count` integer NOT NULL,
	`is_settled` integer NOT NULL,
	`is_inferred` integer NOT NULL,
	`pull_request` text,
	`project_key` text,
	`evidence_key` integer NOT NULL,
	`started_at_ms` integer,
	`branch` text,
	`last_branch` text,
	`leads_to` text,
	`cwd` text
);
--> statement-breakpoint
CREATE INDEX `stretches_by_project` ON `stretches` (`project_key`);--> statement-breakpoint
CREATE INDEX `stretches_by_branch` ON `stretches` (`branch`,`project_key`);--> statement-breakpoint
CREATE INDEX `stretches_by_pull_request` ON `stretches` (`pull_request`);--> statement-breakpoint
CREATE INDEX `stretches_unsettled` ON `stretches` (`is_settled`) WHERE is_settled = 0;--> statement-breakpoint
ALTER TABLE `rebuilds` ADD `stretch` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `requests` ADD `stretch` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `rounds` ADD `stretch` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `usage_sums` ADD `stretch` integer DEFAULT 0 NOT NULL;