CREATE TABLE `requests` (
	`id` integer PRIMARY KEY NOT NULL,
	`lane` text NOT NULL,
	`at_ms` integer,
	`purpose` text NOT NULL,
	`model` text,
	`is_fast` integer NOT NULL,
	`input_tokens` integer,
	`output_tokens` integer,
	`cache_read_tokens` integer,
	`cache_write_tokens` integer,
	`cache_write_1h_tokens` integer,
	`context_tokens` integer,
	`extra_charges` text,
	`output_chars` integer NOT NULL,
	`metering` text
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
	`bill` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `summaries` (
	`session_key` integer PRIMARY KEY NOT NULL,
	`project` text,
	`project_key` text,
	`title` text,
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
	`peak_context_tokens` integer,
	`last_context_tokens` integer,
	`sparkline` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `summaries_by_project` ON `summaries` (`project_key`,`project`);--> statement-breakpoint
CREATE TABLE `usage_sums` (
	`id` integer PRIMARY KEY NOT NULL,
	`at_ms` integer,
	`model` text,
	`is_fast` integer NOT NULL,
	`context_tokens` integer NOT NULL,
	`request_count` integer NOT NULL,
	`input_tokens` integer NOT NULL,
	`output_tokens` integer NOT NULL,
	`cache_read_tokens` integer NOT NULL,
	`cache_write_tokens` integer NOT NULL,
	`cache_write_1h_tokens` integer NOT NULL,
	`stub_request_count` integer NOT NULL,
	`missing_output_tokens` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `findings` (
	`question` text NOT NULL,
	`session_key` integer NOT NULL,
	`version` integer NOT NULL,
	`value` blob NOT NULL,
	PRIMARY KEY(`question`, `session_key`)
);
--> statement-breakpoint
CREATE TABLE `quotations` (
	`id` integer PRIMARY KEY NOT NULL,
	`lane` text NOT NULL,
	`entry_index` integer NOT NULL,
	`at_ms` integer,
	`kind` text NOT NULL,
	`source` text NOT NULL,
	`habit` text,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `verdicts` (
	`id` integer PRIMARY KEY NOT NULL,
	`quotation` integer NOT NULL,
	`round_number` integer NOT NULL,
	`at_ms` integer,
	`model` text,
	`trigger` text NOT NULL,
	`fate` text,
	`generation` integer NOT NULL,
	`age_requests` integer NOT NULL,
	`importance` real NOT NULL,
	`rank` integer,
	`kept_in` text,
	`remnant` text
);
--> statement-breakpoint
CREATE TABLE `outcomes` (
	`session_key` integer PRIMARY KEY NOT NULL,
	`outcome` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `revisions` (
	`revision` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`session_key` integer NOT NULL,
	`pass` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `revisions_by_session` ON `revisions` (`session_key`,`pass`);--> statement-breakpoint
CREATE TABLE `batches` (
	`id` integer PRIMARY KEY NOT NULL,
	`requests` text NOT NULL,
	`item_hashes` blob NOT NULL,
	`items` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `request_holders` (
	`id` integer PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `round_sightings` (
	`id` integer PRIMARY KEY NOT NULL,
	`lane` text NOT NULL,
	`at_ms` integer,
	`locator` text NOT NULL,
	`is_gone` integer NOT NULL,
	`record_id` text NOT NULL,
	`trigger` text NOT NULL,
	`reported_pre_tokens` integer,
	`duration_ms` integer,
	`segment_bytes` integer,
	`summary_chars` integer,
	`summary_bytes` integer,
	`focus` text,
	`preserved_record_keys` text,
	`summarising_key` text,
	`is_summariser_opaque` integer,
	`concurrent_request_count` integer,
	`summary` text
);
--> statement-breakpoint
CREATE INDEX `round_sightings_by_record` ON `round_sightings` (`record_id`);--> statement-breakpoint
CREATE TABLE `files` (
	`id` integer PRIMARY KEY NOT NULL,
	`path` text NOT NULL,
	`folder` text NOT NULL,
	`agent` text,
	`stamp` text,
	`changed_at_ms` integer NOT NULL,
	`bytes` integer NOT NULL,
	`reader_version` integer,
	`cursor` text,
	`tally` text,
	`error` text,
	`is_gone` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `files_path_unique` ON `files` (`path`);--> statement-breakpoint
CREATE TABLE `folders` (
	`path` text PRIMARY KEY NOT NULL,
	`agent` text,
	`origin` text NOT NULL,
	`state` text NOT NULL,
	`position` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`key` integer PRIMARY KEY NOT NULL,
	`agent` text NOT NULL,
	`session_id` text NOT NULL,
	`first_pass_stamp` text,
	`second_pass_stamp` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_by_id` ON `sessions` (`session_id`,`agent`);--> statement-breakpoint
CREATE TABLE `title_hints` (
	`directory` text NOT NULL,
	`record_key` integer NOT NULL,
	`title` text NOT NULL,
	`is_new` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `title_hints_by_record` ON `title_hints` (`directory`,`record_key`,`title`);--> statement-breakpoint
CREATE TABLE `transcripts` (
	`id` integer PRIMARY KEY NOT NULL,
	`file_id` integer NOT NULL,
	`session_key` integer NOT NULL,
	`metadata` text NOT NULL,
	`next_seq` integer NOT NULL,
	`earlier_rows_end` integer,
	`is_upgrading` integer NOT NULL,
	FOREIGN KEY (`file_id`) REFERENCES `files`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`session_key`) REFERENCES `sessions`(`key`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `transcripts_by_file` ON `transcripts` (`file_id`,`session_key`);--> statement-breakpoint
CREATE INDEX `transcripts_by_session` ON `transcripts` (`session_key`);