DROP INDEX "due_work_by_time";--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "bot_level" text DEFAULT 'normal' NOT NULL;--> statement-breakpoint
CREATE INDEX "due_work_by_time" ON "due_work" USING btree ("kind","due_at") WHERE parked_at is null;