CREATE TABLE "api_tokens" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"secret_hash" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"last_used_at" timestamp (3) with time zone,
	CONSTRAINT "api_tokens_secretHash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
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
	"language" text,
	"time_zone" text,
	"sleep_from" smallint DEFAULT 1380 NOT NULL,
	"sleep_to" smallint DEFAULT 480 NOT NULL,
	"habits" json,
	"stance" text DEFAULT 'relevant' NOT NULL,
	"wants_hints" boolean DEFAULT true NOT NULL,
	"seen_hints" text[] DEFAULT '{}' NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"disabled_at" timestamp (3) with time zone,
	"deleted_at" timestamp (3) with time zone,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "chat_messages" (
	"game_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"author_id" uuid NOT NULL,
	"key" text,
	"text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "chat_messages_game_id_number_pk" PRIMARY KEY("game_id","number"),
	CONSTRAINT "chat_messages_once" UNIQUE("author_id","game_id","key")
);
--> statement-breakpoint
CREATE TABLE "chat_reads" (
	"user_id" uuid NOT NULL,
	"game_id" uuid NOT NULL,
	"up_to" integer DEFAULT 0 NOT NULL,
	"latest" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "chat_reads_user_id_game_id_pk" PRIMARY KEY("user_id","game_id")
);
--> statement-breakpoint
CREATE TABLE "chats" (
	"game_id" uuid PRIMARY KEY NOT NULL,
	"last_number" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "card_sets" (
	"id" text PRIMARY KEY NOT NULL,
	"content" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "games" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"status" text NOT NULL,
	"seat_count" smallint NOT NULL,
	"invite_code" text NOT NULL,
	"card_set_id" text NOT NULL,
	"spectator_code" text,
	"public_version" integer DEFAULT 1 NOT NULL,
	"public_digest" text,
	"seed_hash" text,
	"round" smallint,
	"log_length" integer DEFAULT 0 NOT NULL,
	"clock" json,
	"paused_at" timestamp (3) with time zone,
	"proposal" json,
	"created_at" timestamp (3) with time zone NOT NULL,
	"started_at" timestamp (3) with time zone,
	"ended_at" timestamp (3) with time zone,
	"is_packed" boolean DEFAULT false NOT NULL,
	CONSTRAINT "games_inviteCode_unique" UNIQUE("invite_code"),
	CONSTRAINT "games_spectatorCode_unique" UNIQUE("spectator_code")
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"game_id" uuid NOT NULL,
	"index" smallint NOT NULL,
	"owner_id" uuid,
	"controller" text NOT NULL,
	"bot_level" text DEFAULT 'normal' NOT NULL,
	"cover" text,
	"covered_at" timestamp (3) with time zone,
	"bank_ms" integer,
	"nudged_at" timestamp (3) with time zone,
	"proposed_at" json DEFAULT '[]'::json NOT NULL,
	"is_host" boolean DEFAULT false NOT NULL,
	"outcome" text,
	"version" integer NOT NULL,
	"view_digest" text,
	"orders" json,
	"note_count" integer DEFAULT 0 NOT NULL,
	"seen_lines" integer DEFAULT 0 NOT NULL,
	"game_created_at" timestamp (3) with time zone NOT NULL,
	"is_over" boolean DEFAULT false NOT NULL,
	CONSTRAINT "seats_game_id_index_pk" PRIMARY KEY("game_id","index"),
	CONSTRAINT "seats_one_per_owner" UNIQUE("game_id","owner_id")
);
--> statement-breakpoint
CREATE TABLE "history_entries" (
	"user_id" uuid NOT NULL,
	"with_id" uuid NOT NULL,
	"ending" text NOT NULL,
	"seat_count" smallint NOT NULL,
	"ended_at" timestamp (3) with time zone NOT NULL,
	"game_id" uuid NOT NULL,
	"people" uuid[] NOT NULL,
	"winner_id" uuid,
	CONSTRAINT "history_entries_by_filter" PRIMARY KEY("user_id","with_id","ending","seat_count","ended_at","game_id")
);
--> statement-breakpoint
CREATE TABLE "history_opponents" (
	"user_id" uuid NOT NULL,
	"opponent_id" uuid NOT NULL,
	"last_ended_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "history_opponents_user_id_opponent_id_pk" PRIMARY KEY("user_id","opponent_id")
);
--> statement-breakpoint
CREATE TABLE "account_links" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"purpose" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "channel_settings" (
	"user_id" uuid NOT NULL,
	"channel" text NOT NULL,
	"is_on" boolean DEFAULT false NOT NULL,
	"muted_kinds" json DEFAULT '[]'::json NOT NULL,
	CONSTRAINT "channel_settings_user_id_channel_pk" PRIMARY KEY("user_id","channel")
);
--> statement-breakpoint
CREATE TABLE "destinations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"channel" text NOT NULL,
	"address" text NOT NULL,
	"status" text NOT NULL,
	"push_keys" json,
	"sign_in_id" uuid,
	"failures" smallint DEFAULT 0 NOT NULL,
	"retry_at" timestamp (3) with time zone,
	"leased_until" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"user_id" uuid NOT NULL,
	"invite_code" text NOT NULL,
	CONSTRAINT "invitations_user_id_invite_code_pk" PRIMARY KEY("user_id","invite_code")
);
--> statement-breakpoint
CREATE TABLE "message_settings" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"locale" text NOT NULL,
	"is_guide_dismissed" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "notifications_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"game_id" uuid NOT NULL,
	"wait_id" uuid,
	"actor_id" uuid,
	"invite_code" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "presences" (
	"user_id" uuid NOT NULL,
	"game_id" uuid NOT NULL,
	"is_here" boolean NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "presences_user_id_game_id_pk" PRIMARY KEY("user_id","game_id")
);
--> statement-breakpoint
CREATE TABLE "archives" (
	"game_id" uuid PRIMARY KEY NOT NULL,
	"seed" text NOT NULL,
	"inputs" json NOT NULL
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
	"round_starts" json DEFAULT '[]'::json NOT NULL,
	"log_start" integer NOT NULL,
	"log_end" integer NOT NULL,
	"note_starts" integer[] NOT NULL,
	"note_ends" integer[] NOT NULL,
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
CREATE TABLE "rematch_offers" (
	"game_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"answer" text NOT NULL,
	CONSTRAINT "rematch_offers_game_id_user_id_pk" PRIMARY KEY("game_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "rematches" (
	"game_id" uuid PRIMARY KEY NOT NULL,
	"previous_id" uuid NOT NULL,
	"proposer_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "allowance_uses" (
	"key" text NOT NULL,
	"counts_until" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"secret" text NOT NULL,
	"vapid_keys" json NOT NULL,
	"heartbeat_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "site_one_row" CHECK (id)
);
--> statement-breakpoint
CREATE TABLE "waits" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"game_id" uuid NOT NULL,
	"seat" smallint NOT NULL,
	"is_private" boolean NOT NULL,
	"since" timestamp (3) with time zone NOT NULL,
	"due_at" timestamp (3) with time zone,
	"runs_from" timestamp (3) with time zone,
	"left_ms" integer DEFAULT 0 NOT NULL,
	"limit_ms" integer DEFAULT 0 NOT NULL,
	"is_announced" boolean DEFAULT false NOT NULL,
	"is_warned" boolean DEFAULT false NOT NULL,
	CONSTRAINT "waits_one_per_seat" UNIQUE("game_id","seat")
);
--> statement-breakpoint
CREATE TABLE "webhook_mentions" (
	"game_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"member_id" text NOT NULL,
	CONSTRAINT "webhook_mentions_user_id_game_id_pk" PRIMARY KEY("user_id","game_id")
);
--> statement-breakpoint
CREATE TABLE "webhook_posts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"webhook_id" uuid NOT NULL,
	"news" json NOT NULL,
	"order" bigint GENERATED ALWAYS AS IDENTITY (sequence name "webhook_posts_order_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "webhooks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"game_id" uuid NOT NULL,
	"url" text NOT NULL,
	"locale" text NOT NULL,
	"set_by" uuid NOT NULL,
	"quiet_until" timestamp (3) with time zone NOT NULL,
	"failures" smallint DEFAULT 0 NOT NULL,
	"problem" text,
	"stopped_at" timestamp (3) with time zone,
	"last_sent_at" timestamp (3) with time zone,
	CONSTRAINT "webhooks_gameId_unique" UNIQUE("game_id")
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
ALTER TABLE "api_tokens" ADD CONSTRAINT "api_tokens_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_ins" ADD CONSTRAINT "sign_ins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_messages" ADD CONSTRAINT "chat_messages_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_messages" ADD CONSTRAINT "chat_messages_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_reads" ADD CONSTRAINT "chat_reads_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_reads" ADD CONSTRAINT "chat_reads_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_card_set_id_card_sets_id_fk" FOREIGN KEY ("card_set_id") REFERENCES "public"."card_sets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "history_entries" ADD CONSTRAINT "history_entries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "history_entries" ADD CONSTRAINT "history_entries_with_id_users_id_fk" FOREIGN KEY ("with_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "history_entries" ADD CONSTRAINT "history_entries_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "history_opponents" ADD CONSTRAINT "history_opponents_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "history_opponents" ADD CONSTRAINT "history_opponents_opponent_id_users_id_fk" FOREIGN KEY ("opponent_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "account_links" ADD CONSTRAINT "account_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "channel_settings" ADD CONSTRAINT "channel_settings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "destinations" ADD CONSTRAINT "destinations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "destinations" ADD CONSTRAINT "destinations_sign_in_id_sign_ins_id_fk" FOREIGN KEY ("sign_in_id") REFERENCES "public"."sign_ins"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "message_settings" ADD CONSTRAINT "message_settings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_wait_id_waits_id_fk" FOREIGN KEY ("wait_id") REFERENCES "public"."waits"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "presences" ADD CONSTRAINT "presences_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "presences" ADD CONSTRAINT "presences_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "archives" ADD CONSTRAINT "archives_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inputs" ADD CONSTRAINT "inputs_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "snapshots" ADD CONSTRAINT "snapshots_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rematch_offers" ADD CONSTRAINT "rematch_offers_game_id_rematches_game_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."rematches"("game_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rematch_offers" ADD CONSTRAINT "rematch_offers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rematches" ADD CONSTRAINT "rematches_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rematches" ADD CONSTRAINT "rematches_previous_id_games_id_fk" FOREIGN KEY ("previous_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rematches" ADD CONSTRAINT "rematches_proposer_id_users_id_fk" FOREIGN KEY ("proposer_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "waits" ADD CONSTRAINT "waits_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhook_mentions" ADD CONSTRAINT "webhook_mentions_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhook_mentions" ADD CONSTRAINT "webhook_mentions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhook_posts" ADD CONSTRAINT "webhook_posts_webhook_id_webhooks_id_fk" FOREIGN KEY ("webhook_id") REFERENCES "public"."webhooks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_set_by_users_id_fk" FOREIGN KEY ("set_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "due_work" ADD CONSTRAINT "due_work_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "api_tokens_by_user" ON "api_tokens" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sign_ins_by_user" ON "sign_ins" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "chat_reads_behind" ON "chat_reads" USING btree ("user_id") WHERE latest > up_to;--> statement-breakpoint
CREATE INDEX "games_running" ON "games" USING btree ("started_at") WHERE status = 'PLAYING';--> statement-breakpoint
CREATE INDEX "games_to_pack" ON "games" USING btree ("ended_at") WHERE ended_at is not null and not is_packed;--> statement-breakpoint
CREATE INDEX "seats_by_owner" ON "seats" USING btree ("owner_id","game_created_at","game_id");--> statement-breakpoint
CREATE INDEX "seats_in_play" ON "seats" USING btree ("owner_id","game_created_at","game_id") WHERE not is_over;--> statement-breakpoint
CREATE INDEX "history_opponents_by_time" ON "history_opponents" USING btree ("user_id","last_ended_at","opponent_id");--> statement-breakpoint
CREATE INDEX "account_links_by_user" ON "account_links" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "destinations_by_user" ON "destinations" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "destinations_by_sign_in" ON "destinations" USING btree ("sign_in_id");--> statement-breakpoint
CREATE UNIQUE INDEX "destinations_one_email" ON "destinations" USING btree ("user_id") WHERE channel = 'EMAIL';--> statement-breakpoint
CREATE UNIQUE INDEX "destinations_one_per_endpoint" ON "destinations" USING btree ("address") WHERE channel = 'PUSH';--> statement-breakpoint
CREATE INDEX "notifications_by_user" ON "notifications" USING btree ("user_id","position");--> statement-breakpoint
CREATE INDEX "notifications_by_game" ON "notifications" USING btree ("game_id");--> statement-breakpoint
CREATE INDEX "notifications_by_wait" ON "notifications" USING btree ("wait_id");--> statement-breakpoint
CREATE INDEX "notifications_by_age" ON "notifications" USING btree ("created_at") WHERE wait_id is null;--> statement-breakpoint
CREATE INDEX "records_by_log" ON "records" USING btree ("game_id","log_end");--> statement-breakpoint
CREATE INDEX "records_with_tables" ON "records" USING btree ("game_id","log_start") WHERE "records"."has_table";--> statement-breakpoint
CREATE INDEX "rematch_offers_by_user" ON "rematch_offers" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "rematches_by_previous" ON "rematches" USING btree ("previous_id");--> statement-breakpoint
CREATE INDEX "allowance_uses_by_key" ON "allowance_uses" USING btree ("key");--> statement-breakpoint
CREATE INDEX "allowance_uses_by_end" ON "allowance_uses" USING btree ("counts_until");--> statement-breakpoint
CREATE INDEX "webhook_posts_by_webhook" ON "webhook_posts" USING btree ("webhook_id");--> statement-breakpoint
CREATE INDEX "due_work_by_time" ON "due_work" USING btree ("kind","due_at") WHERE parked_at is null;