CREATE TABLE `backup_stamps` (
	`stamp` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `changed_rows` (
	`table_name` text NOT NULL,
	`row_id` integer NOT NULL,
	PRIMARY KEY(`table_name`, `row_id`)
);
