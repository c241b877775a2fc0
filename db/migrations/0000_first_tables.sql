CREATE TABLE "sign_ins" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text,
	"email" text,
	"password_hash" text,
	"time_zone" text,
	"sleep_from" smallint DEFAULT 1380 NOT NULL,
	"sleep_to" smallint DEFAULT 480 NOT NULL,
	"habits" json,
	"stance" text DEFAULT 'relevant' NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"deleted_at" timestamp (3) with time zone,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "card_sets" (
	"id" text PRIMARY KEY NOT NULL,
	"content" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "games" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"status" text NOT NULL,
	"seat_count" smallint NOT NULL,
	"invite_code" text NOT NULL,
	"card_set_id" text NOT NULL,
	"round" smallint,
	"log_length" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"started_at" timestamp (3) with time zone,
	"ended_at" timestamp (3) with time zone,
	CONSTRAINT "games_inviteCode_unique" UNIQUE("invite_code")
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"game_id" uuid NOT NULL,
	"index" smallint NOT NULL,
	"owner_id" uuid,
	"controller" text NOT NULL,
	"bot_level" text DEFAULT 'normal' NOT NULL,
	"is_host" boolean DEFAULT false NOT NULL,
	"outcome" text,
	"version" integer NOT NULL,
	"view_digest" text,
	"orders" json,
	"note_count" integer DEFAULT 0 NOT NULL,
	"seen_lines" integer DEFAULT 0 NOT NULL,
	"game_created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "seats_game_id_index_pk" PRIMARY KEY("game_id","index"),
	CONSTRAINT "seats_one_per_owner" UNIQUE("game_id","owner_id")
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"game_id" uuid,
	"wait_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	"read_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "inputs" (
	"game_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"seat" smallint NOT NULL,
	"prompt_id" text NOT NULL,
	"option_ids" text[] NOT NULL,
	"source" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "inputs_game_id_position_pk" PRIMARY KEY("game_id","position"),
	CONSTRAINT "inputs_one_per_prompt" UNIQUE("game_id","seat","prompt_id")
);
--> statement-breakpoint
CREATE TABLE "records" (
	"game_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"format" smallint NOT NULL,
	"entries" json NOT NULL,
	"has_table" boolean NOT NULL,
	"log_start" integer NOT NULL,
	"log_end" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "records_game_id_position_pk" PRIMARY KEY("game_id","position")
);
--> statement-breakpoint
CREATE TABLE "snapshots" (
	"game_id" uuid PRIMARY KEY NOT NULL,
	"format" smallint NOT NULL,
	"state" json NOT NULL,
	"input_count" integer NOT NULL,
	"record_count" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"secret" text NOT NULL,
	"heartbeat_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "waits" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"game_id" uuid NOT NULL,
	"seat" smallint NOT NULL,
	"is_private" boolean NOT NULL,
	"since" timestamp (3) with time zone NOT NULL,
	"due_at" timestamp (3) with time zone,
	CONSTRAINT "waits_one_per_seat" UNIQUE("game_id","seat")
);
--> statement-breakpoint
CREATE TABLE "due_work" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text NOT NULL,
	"game_id" uuid,
	"seat" smallint,
	"subject" text NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"leased_until" timestamp (3) with time zone,
	"failures" smallint DEFAULT 0 NOT NULL,
	"parked_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "due_work_once" UNIQUE NULLS NOT DISTINCT("game_id","kind","seat","subject")
);
--> statement-breakpoint
ALTER TABLE "sign_ins" ADD CONSTRAINT "sign_ins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_card_set_id_card_sets_id_fk" FOREIGN KEY ("card_set_id") REFERENCES "public"."card_sets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_wait_id_waits_id_fk" FOREIGN KEY ("wait_id") REFERENCES "public"."waits"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inputs" ADD CONSTRAINT "inputs_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "snapshots" ADD CONSTRAINT "snapshots_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "waits" ADD CONSTRAINT "waits_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "due_work" ADD CONSTRAINT "due_work_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sign_ins_by_user" ON "sign_ins" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "seats_by_owner" ON "seats" USING btree ("owner_id","game_created_at","game_id");--> statement-breakpoint
CREATE INDEX "notifications_by_user" ON "notifications" USING btree ("user_id","created_at");--> statement-breakpoint
CREATE INDEX "notifications_by_wait" ON "notifications" USING btree ("wait_id");--> statement-breakpoint
CREATE INDEX "records_by_log" ON "records" USING btree ("game_id","log_end");--> statement-breakpoint
CREATE INDEX "due_work_by_time" ON "due_work" USING btree ("kind","due_at") WHERE parked_at is null;