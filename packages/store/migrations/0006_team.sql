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
CREATE TABLE `sync_states` (
	`state` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `summaries` ADD `is_here` integer DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE `summaries` ADD `machine_id` text;--> statement-breakpoint
CREATE INDEX `summaries_by_machine` ON `summaries` (`machine_id`);