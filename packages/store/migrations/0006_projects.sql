ALTER TABLE `summaries` ADD `remote` text;--> statement-breakpoint
ALTER TABLE `summaries` ADD `folder_links` text;--> statement-breakpoint
ALTER TABLE `summaries` ADD `branch` text;--> statement-breakpoint
ALTER TABLE `summaries` ADD `is_automated` integer DEFAULT false NOT NULL;