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
CREATE INDEX `plan_readings_by_window` ON `plan_readings` (`resets_at_ms`,`agent`,`window_minutes`,`limit_id`,`plan`,`used_percent`,`at_ms`,`last_at_ms`);--> statement-breakpoint
CREATE INDEX `plan_readings_hits` ON `plan_readings` (`at_ms`) WHERE is_hit;