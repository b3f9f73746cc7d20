ALTER TABLE `requests` ADD `price_option` text;--> statement-breakpoint
ALTER TABLE `usage_sums` ADD `price_option` text;