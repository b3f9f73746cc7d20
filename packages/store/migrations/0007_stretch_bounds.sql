DROP INDEX `stretches_by_project`;--> statement-breakpoint
DROP INDEX `stretches_by_branch`;--> statement-breakpoint
DROP INDEX `stretches_by_pull_request`;--> statement-breakpoint
ALTER TABLE `stretches` ADD `first_sum_at_ms` integer;--> statement-breakpoint
ALTER TABLE `stretches` ADD `last_sum_at_ms` integer;--> statement-breakpoint
CREATE INDEX `stretches_by_project` ON `stretches` (`project_key`,`first_sum_at_ms`,`last_sum_at_ms`,`request_count`,`charge_count`,`input_tokens`,`output_tokens`,`cache_read_tokens`,`cache_write_tokens`,`cost_parts`,`unpriced_count`);--> statement-breakpoint
CREATE INDEX `stretches_by_branch` ON `stretches` (`branch`,`project_key`,`first_sum_at_ms`,`last_sum_at_ms`,`request_count`,`charge_count`,`input_tokens`,`output_tokens`,`cache_read_tokens`,`cache_write_tokens`,`cost_parts`,`unpriced_count`);--> statement-breakpoint
CREATE INDEX `stretches_by_pull_request` ON `stretches` (`pull_request`,`is_inferred`,`first_sum_at_ms`,`last_sum_at_ms`,`request_count`,`charge_count`,`input_tokens`,`output_tokens`,`cache_read_tokens`,`cache_write_tokens`,`cost_parts`,`unpriced_count`);--> statement-breakpoint
CREATE INDEX `summaries_silent` ON `summaries` (`session_key`) WHERE request_count = 0;--> statement-breakpoint
CREATE INDEX `summaries_unmetered` ON `summaries` (`session_key`) WHERE unmetered_request_count > 0;