-- These tables hold nothing that is not derived, and every session is derived again.
DROP TABLE `outcomes`;--> statement-breakpoint
DROP TABLE `summaries`;--> statement-breakpoint
DROP TABLE `rounds`;--> statement-breakpoint
DROP TABLE `usage_sums`;--> statement-breakpoint
DROP TABLE `findings`;--> statement-breakpoint
UPDATE `sessions` SET `first_pass_stamp` = NULL, `second_pass_stamp` = NULL;--> statement-breakpoint
ALTER TABLE `requests` ADD `price_option` text;--> statement-breakpoint
ALTER TABLE `requests` ADD `stretch` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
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
--> statement-breakpoint
CREATE TABLE `backup_stamps` (
	`stamp` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `changed_rows` (
	`table_name` text NOT NULL,
	`row_id` integer NOT NULL,
	PRIMARY KEY(`table_name`, `row_id`)
);
--> statement-breakpoint
CREATE TABLE `listings` (
	`session_key` integer PRIMARY KEY NOT NULL,
	`search_text` text NOT NULL,
	`title_sort_key` text,
	`sparkline` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `price_stamps` (
	`stamp` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `rebuilds` (
	`id` integer PRIMARY KEY NOT NULL,
	`at_ms` integer,
	`model` text,
	`is_fast` integer NOT NULL,
	`price_option` text,
	`lane` text NOT NULL,
	`request_index` integer NOT NULL,
	`cause` text NOT NULL,
	`gap_ms` integer,
	`cache` text NOT NULL,
	`context_tokens` integer NOT NULL,
	`lost_tokens` integer NOT NULL,
	`written_tokens` integer NOT NULL,
	`cost_usd` real,
	`stretch` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE `rounds` (
	`id` integer PRIMARY KEY NOT NULL,
	`record_id` text NOT NULL,
	`lane` text NOT NULL,
	`round_number` integer NOT NULL,
	`requests_before` integer NOT NULL,
	`at_ms` integer,
	`trigger` text NOT NULL,
	`focus` text,
	`model` text,
	`reported_pre_tokens` integer,
	`context_before_tokens` integer,
	`context_after_tokens` integer,
	`cache_write_after_tokens` integer,
	`segment_bytes` integer,
	`summary_bytes` integer,
	`summary_chars` integer,
	`prefix_tokens` integer,
	`retained_tokens` integer,
	`reread_tokens` integer,
	`kept_message_count` integer NOT NULL,
	`dropped_message_count` integer NOT NULL,
	`priced` text NOT NULL,
	`payback` text,
	`bill` text NOT NULL,
	`stretch` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE `summaries` (
	`session_key` integer PRIMARY KEY NOT NULL,
	`agent` text NOT NULL,
	`session_id` text NOT NULL,
	`is_automated` integer NOT NULL,
	`started_at_ms` integer,
	`ended_at_ms` integer,
	`bytes` integer NOT NULL,
	`event_count` integer NOT NULL,
	`request_count` integer NOT NULL,
	`main_request_count` integer NOT NULL,
	`unmetered_request_count` integer NOT NULL,
	`round_count` integer NOT NULL,
	`main_round_count` integer NOT NULL,
	`inherited_round_count` integer NOT NULL,
	`hides_rounds` integer NOT NULL,
	`is_here` integer DEFAULT true NOT NULL,
	`machine_id` text,
	`peak_context_tokens` integer,
	`last_context_tokens` integer,
	`cost_usd` real,
	`is_cost_partial` integer DEFAULT false NOT NULL,
	`first_sum_at_ms` integer,
	`last_sum_at_ms` integer,
	`model_lines` text,
	`outcome` text,
	`project_key` text,
	`project` text,
	`branch` text,
	`title` text,
	`remote` text,
	`folder_links` text
);
--> statement-breakpoint
CREATE INDEX `summaries_by_project` ON `summaries` (`project_key`,`project`,`remote`,`folder_links`,`started_at_ms`);
--> statement-breakpoint
CREATE INDEX `summaries_by_start` ON `summaries` (`started_at_ms`,`agent`,`session_id`);
--> statement-breakpoint
CREATE INDEX `summaries_by_machine` ON `summaries` (`machine_id`);
--> statement-breakpoint
CREATE INDEX `summaries_silent` ON `summaries` (`session_key`) WHERE request_count = 0;
--> statement-breakpoint
CREATE INDEX `summaries_unmetered` ON `summaries` (`session_key`) WHERE unmetered_request_count > 0;
--> statement-breakpoint
CREATE INDEX `summaries_by_cost` ON `summaries` (`cost_usd`);
--> statement-breakpoint
CREATE INDEX `summaries_by_kind` ON `summaries` (`agent`,`is_automated`,`bytes`,`started_at_ms`,`ended_at_ms`);
--> statement-breakpoint
CREATE INDEX `summaries_notable` ON `summaries` (`round_count`) WHERE (round_count > 0 or hides_rounds or unmetered_request_count > 0);
--> statement-breakpoint
CREATE INDEX `summaries_by_end` ON `summaries` (`ended_at_ms`);
--> statement-breakpoint
CREATE INDEX `verdicts_by_time` ON `verdicts` (`at_ms`);
--> statement-breakpoint
CREATE TABLE `findings` (
	`id` integer PRIMARY KEY NOT NULL,
	`session_key` integer NOT NULL,
	`version` integer NOT NULL,
	`settings_stamp` integer NOT NULL,
	`value` blob NOT NULL
);
--> statement-breakpoint
CREATE TABLE `plan_readings` (
	`id` integer PRIMARY KEY NOT NULL,
	`agent` text NOT NULL,
	`session_id` text NOT NULL,
	`at_ms` integer NOT NULL,
	`last_at_ms` integer NOT NULL,
	`limit_id` text,
	`plan` text,
	`window_minutes` integer,
	`resets_at_ms` integer,
	`used_percent` real NOT NULL,
	`is_hit` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `plan_readings_by_window` ON `plan_readings` (`resets_at_ms`,`agent`,`window_minutes`,`limit_id`,`plan`,`used_percent`,`at_ms`,`last_at_ms`);
--> statement-breakpoint
CREATE INDEX `plan_readings_by_first_time` ON `plan_readings` (`at_ms`) WHERE not is_hit;
--> statement-breakpoint
CREATE INDEX `plan_readings_by_last_time` ON `plan_readings` (`last_at_ms`) WHERE not is_hit and last_at_ms > at_ms;
--> statement-breakpoint
CREATE INDEX `plan_readings_hits` ON `plan_readings` (`at_ms`) WHERE is_hit;
--> statement-breakpoint
CREATE INDEX `batches_by_id` ON `batches` (`id`);
--> statement-breakpoint
CREATE TABLE `settle_stamps` (
	`stamp` integer NOT NULL
);
--> statement-breakpoint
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
	`first_sum_at_ms` integer,
	`last_sum_at_ms` integer,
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
CREATE INDEX `stretches_by_project` ON `stretches` (`project_key`,`first_sum_at_ms`,`last_sum_at_ms`,`request_count`,`charge_count`,`input_tokens`,`output_tokens`,`cache_read_tokens`,`cache_write_tokens`,`cost_parts`,`unpriced_count`);
--> statement-breakpoint
CREATE INDEX `stretches_by_branch` ON `stretches` (`branch`,`project_key`,`first_sum_at_ms`,`last_sum_at_ms`,`request_count`,`charge_count`,`input_tokens`,`output_tokens`,`cache_read_tokens`,`cache_write_tokens`,`cost_parts`,`unpriced_count`);
--> statement-breakpoint
CREATE INDEX `stretches_by_pull_request` ON `stretches` (`pull_request`,`is_inferred`,`first_sum_at_ms`,`last_sum_at_ms`,`request_count`,`charge_count`,`input_tokens`,`output_tokens`,`cache_read_tokens`,`cache_write_tokens`,`cost_parts`,`unpriced_count`);
--> statement-breakpoint
CREATE INDEX `stretches_unsettled` ON `stretches` (`is_settled`) WHERE is_settled = 0;
--> statement-breakpoint
CREATE TABLE `machines` (
	`id` text PRIMARY KEY NOT NULL,
	`position` integer NOT NULL,
	`name` text NOT NULL,
	`person` text NOT NULL,
	`is_own` integer NOT NULL,
	`pulled_revision` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `pulled_transcripts` (
	`id` integer PRIMARY KEY NOT NULL,
	`machine_id` text NOT NULL,
	`stem` text NOT NULL,
	`digest` integer NOT NULL,
	`item_keys` text NOT NULL,
	`figures` text
);
--> statement-breakpoint
CREATE INDEX `pulled_transcripts_by_id` ON `pulled_transcripts` (`id`);
--> statement-breakpoint
CREATE TABLE `sync_states` (
	`state` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `daily_usage` (
	`name` text PRIMARY KEY NOT NULL,
	`at_ms` integer,
	`until_ms` integer,
	`agent` text NOT NULL,
	`is_automated` integer NOT NULL,
	`model` text,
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
	`unpriced_stub_count` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `usage_sums` (
	`id` integer PRIMARY KEY NOT NULL,
	`at_ms` integer,
	`model` text,
	`is_fast` integer NOT NULL,
	`price_option` text,
	`context_tokens` integer NOT NULL,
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
	`cache_write_1h_tokens` integer NOT NULL,
	`stretch` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `usage_sums_by_time` ON `usage_sums` (`at_ms`);
