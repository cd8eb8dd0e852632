-- `baize` is for BI tools, and all of it can be made again from `baize_core.events`.
-- `baize_core` is Core's own, and no reader is given it.
CREATE SCHEMA baize;

CREATE TABLE baize_core.organisations (
  id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  name text NOT NULL UNIQUE,
  -- Those of the first venue to call. Head office's prices are in it.
  currency text,
  exponent bigint,
  -- The directory's. Its row is locked by whoever changes the directory, so versions commit in order.
  version bigint NOT NULL DEFAULT 0,
  -- The position in the last id that head office gave out.
  ids_given bigint NOT NULL DEFAULT 1
);

-- A data directory, known by its key, as it last described itself.
CREATE TABLE baize_core.stores (
  id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  organisation_id integer NOT NULL REFERENCES baize_core.organisations,
  key text NOT NULL,
  handle text NOT NULL UNIQUE,
  is_retired boolean NOT NULL DEFAULT false,
  -- Its first venue, and a hash of the description that was last accepted.
  seat_id text,
  profile bytea,
  heard_at timestamptz,
  head bigint NOT NULL DEFAULT 0,
  lag bigint NOT NULL DEFAULT 0,
  frozen_wallets bigint NOT NULL DEFAULT 0,
  -- How far it has read the directory, and a chain.Membership with what it has postponed.
  version bigint NOT NULL DEFAULT 0,
  membership bytea,
  -- Its changes up to this position are in the directory.
  offered bigint NOT NULL DEFAULT 0
);
CREATE INDEX ON baize_core.stores (organisation_id);

-- Venue codes and origins, which no two stores of an organisation may share. None is given up.
CREATE TABLE baize_core.claims (
  organisation_id integer NOT NULL,
  claim text NOT NULL,
  store_id integer NOT NULL,
  PRIMARY KEY (organisation_id, claim)
);

-- The history that counts. A worker locks this row while it adds to it.
CREATE TABLE baize_core.logs (
  store_id integer PRIMARY KEY REFERENCES baize_core.stores,
  origin bigint,
  -- A chain.Lineage, and a chain.Peer whose forks say where each restore went on from.
  lineage bytea,
  forks bytea,
  booking_day date,
  -- `pages` hold the rows as of `saved`, in this format. Each writing of them is a generation.
  saved bigint NOT NULL DEFAULT 0,
  row_format bytea,
  generation bigint NOT NULL DEFAULT 0
);

-- How far each machine's log has been checked: the one that counts, those it replaced, and any that
-- is yet to show where it parts from them.
CREATE TABLE baize_core.origins (
  store_id integer NOT NULL,
  origin bigint NOT NULL,
  is_candidate boolean NOT NULL,
  position bigint NOT NULL,
  peaks bytea NOT NULL,
  checkpoint text,
  checked_at timestamptz,
  PRIMARY KEY (store_id, origin)
);

-- An event has its stored bytes, or else the hash of those that stayed at the venue.
CREATE TABLE baize_core.events (
  store_id integer NOT NULL,
  origin integer NOT NULL,
  position bigint NOT NULL,
  bytes bytea,
  leaf bytea,
  PRIMARY KEY (store_id, position)
);

CREATE TABLE baize_core.set_apart (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  store_id integer NOT NULL,
  origin integer NOT NULL,
  position bigint NOT NULL,
  bytes bytea,
  leaf bytea,
  UNIQUE (store_id, origin, position)
);

-- The reducers' rows, in key order. A store's pages cover every key between them.
CREATE TABLE baize_core.pages (
  store_id integer NOT NULL,
  first bytea NOT NULL,
  last bytea NOT NULL,
  rows bytea NOT NULL,
  PRIMARY KEY (store_id, last)
);
ALTER TABLE baize_core.pages ALTER rows SET STORAGE EXTERNAL;

CREATE TABLE baize_core.directory (
  organisation_id integer NOT NULL,
  topic integer NOT NULL,
  id text NOT NULL,
  -- The one store that it is for, or 0.
  store_id integer NOT NULL,
  version bigint NOT NULL,
  -- A sync.Filed, sealed under the key beside it, so that no dump or log spells a name out.
  key bytea NOT NULL,
  body bytea NOT NULL,
  -- For a person: keyed hashes to find them by.
  handles bigint[] NOT NULL,
  merged_into text,
  erased_at timestamptz,
  PRIMARY KEY (organisation_id, topic, id, store_id)
);
CREATE UNIQUE INDEX ON baize_core.directory (organisation_id, version);
CREATE INDEX ON baize_core.directory USING gin (handles);
CREATE INDEX ON baize_core.directory (organisation_id, merged_into) WHERE merged_into IS NOT NULL;
CREATE INDEX ON baize_core.directory (organisation_id, erased_at) WHERE erased_at IS NOT NULL;

CREATE TABLE baize_core.alarms (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  store_id integer NOT NULL,
  kind text NOT NULL,
  origin bigint NOT NULL,
  position bigint NOT NULL,
  message text NOT NULL,
  raised_at timestamptz NOT NULL DEFAULT now(),
  dismissed_at timestamptz,
  dismissed_by text
);
CREATE UNIQUE INDEX ON baize_core.alarms (store_id, kind, origin) WHERE dismissed_at IS NULL;

CREATE TABLE baize_core.users (
  id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  organisation_id integer NOT NULL REFERENCES baize_core.organisations,
  email text NOT NULL UNIQUE,
  role text NOT NULL,
  password_hash text
);

-- By the hash of its secret. It is a user's, a player's, or a named token with a role of its own.
CREATE TABLE baize_core.credentials (
  id text PRIMARY KEY,
  organisation_id integer NOT NULL,
  kind text NOT NULL,
  user_id integer REFERENCES baize_core.users ON DELETE CASCADE,
  player_id text,
  name text,
  role text,
  expires_at timestamptz
);
CREATE INDEX ON baize_core.credentials (organisation_id, player_id);

-- Idempotency keys, hashed with whose they are.
CREATE TABLE baize_core.requests (
  organisation_id integer NOT NULL,
  key bytea NOT NULL,
  fingerprint bytea NOT NULL,
  response bytea NOT NULL,
  PRIMARY KEY (organisation_id, key)
);

CREATE TABLE baize.venues (
  organisation_id integer NOT NULL,
  store_id integer NOT NULL,
  venue_id text NOT NULL,
  organisation text NOT NULL,
  code text NOT NULL,
  name text NOT NULL,
  zone text NOT NULL,
  day_starts_at bigint NOT NULL,
  currency text NOT NULL,
  exponent bigint NOT NULL,
  tables bigint NOT NULL,
  PRIMARY KEY (organisation_id, venue_id)
);
CREATE INDEX ON baize.venues (store_id);
COMMENT ON TABLE baize.venues IS 'Each venue as it last described itself. A store is one data directory.';
COMMENT ON COLUMN baize.venues.day_starts_at IS 'Minutes after local midnight.';
COMMENT ON COLUMN baize.venues.exponent IS 'Digits after the point: 1250 is 12.50 when this is 2.';

CREATE TABLE baize.journal (
  organisation_id integer NOT NULL,
  store_id integer NOT NULL,
  venue_id text NOT NULL,
  origin integer NOT NULL,
  position bigint NOT NULL,
  at timestamptz NOT NULL,
  day date NOT NULL,
  booking_day date NOT NULL,
  event text NOT NULL,
  ledger text NOT NULL,
  account text NOT NULL,
  currency text NOT NULL,
  amount bigint NOT NULL
);
CREATE INDEX ON baize.journal (store_id, booking_day);
CREATE INDEX ON baize.journal (store_id) WHERE ledger = 'chain:venues';
COMMENT ON TABLE baize.journal IS 'Every posting. An event''s sum to zero in each currency.';
COMMENT ON COLUMN baize.journal.day IS 'The business day on which it happened.';
COMMENT ON COLUMN baize.journal.booking_day IS 'The day on which it was recorded, which closes go by.';
COMMENT ON COLUMN baize.journal.ledger IS 'The account without its holder, such as wallet:base.';
COMMENT ON COLUMN baize.journal.amount IS 'Minor units. Debits are positive, so revenue is negative.';

CREATE TABLE baize.daily_totals (
  organisation_id integer NOT NULL,
  store_id integer NOT NULL,
  venue_id text NOT NULL,
  day date NOT NULL,
  ledger text NOT NULL,
  currency text NOT NULL,
  amount bigint NOT NULL,
  PRIMARY KEY (store_id, day, venue_id, ledger, currency)
);
COMMENT ON TABLE baize.daily_totals IS 'The journal, summed by business day and ledger.';

CREATE TABLE baize.sessions (
  organisation_id integer NOT NULL,
  store_id integer NOT NULL,
  venue_id text NOT NULL,
  id text NOT NULL,
  kind text NOT NULL,
  player_id text,
  game text NOT NULL,
  table_name text,
  day date NOT NULL,
  started_at timestamptz NOT NULL,
  ended_at timestamptz,
  currency text NOT NULL,
  bought_in bigint NOT NULL,
  cashed_out bigint,
  charged bigint NOT NULL,
  PRIMARY KEY (store_id, id)
);
CREATE INDEX ON baize.sessions (player_id) WHERE player_id IS NOT NULL;
COMMENT ON TABLE baize.sessions IS 'A stay at a cash table, a hall table or a tournament. Voided ones are left out.';
COMMENT ON COLUMN baize.sessions.kind IS 'cash, hall or tournament.';
COMMENT ON COLUMN baize.sessions.cashed_out IS 'For a tournament, winnings that have been paid.';
COMMENT ON COLUMN baize.sessions.charged IS 'For time, before any discount or tax.';

CREATE TABLE baize.rake (
  organisation_id integer NOT NULL,
  store_id integer NOT NULL,
  venue_id text NOT NULL,
  id text NOT NULL,
  kind text NOT NULL,
  game text NOT NULL,
  table_name text NOT NULL,
  day date NOT NULL,
  at timestamptz NOT NULL,
  currency text NOT NULL,
  rake bigint NOT NULL,
  jackpot_drop bigint NOT NULL,
  pot bigint,
  hands bigint NOT NULL,
  PRIMARY KEY (store_id, id)
);
COMMENT ON TABLE baize.rake IS 'What the cash room took. Voided takes are left out.';
COMMENT ON COLUMN baize.rake.kind IS 'hand, time, or count for what a drop box held beyond those.';

CREATE TABLE baize.invoices (
  organisation_id integer NOT NULL,
  store_id integer NOT NULL,
  venue_id text NOT NULL,
  id text NOT NULL,
  parent_id text,
  status text NOT NULL,
  receipt_number text,
  player_id text,
  day date NOT NULL,
  created_at timestamptz NOT NULL,
  currency text NOT NULL,
  subtotal bigint NOT NULL,
  discounts bigint NOT NULL,
  service_charge bigint NOT NULL,
  tax bigint NOT NULL,
  rounding bigint NOT NULL,
  payable bigint NOT NULL,
  paid bigint NOT NULL,
  refunded bigint NOT NULL,
  PRIMARY KEY (store_id, id)
);
CREATE INDEX ON baize.invoices (player_id) WHERE player_id IS NOT NULL;
COMMENT ON TABLE baize.invoices IS 'Each as it now stands. One that is split is left out, and its parts name it.';
COMMENT ON COLUMN baize.invoices.status IS 'pending, outstanding, paid, cancelled or written_off.';
COMMENT ON COLUMN baize.invoices.tax IS 'Added to the prices, or already in them.';

CREATE TABLE baize.tenders (
  organisation_id integer NOT NULL,
  store_id integer NOT NULL,
  venue_id text NOT NULL,
  origin integer NOT NULL,
  position bigint NOT NULL,
  invoice_id text NOT NULL,
  day date NOT NULL,
  at timestamptz NOT NULL,
  method text NOT NULL,
  currency text NOT NULL,
  amount bigint NOT NULL,
  tip bigint NOT NULL
);
CREATE INDEX ON baize.tenders (store_id, day);
COMMENT ON TABLE baize.tenders IS 'What was paid towards invoices. A refund is negative.';

CREATE TABLE baize.closes (
  organisation_id integer NOT NULL,
  store_id integer NOT NULL,
  booking_day date NOT NULL,
  position bigint NOT NULL,
  balances_agree boolean NOT NULL
);
CREATE INDEX ON baize.closes (store_id, booking_day);
COMMENT ON TABLE baize.closes IS 'Each signed day close.';
COMMENT ON COLUMN baize.closes.balances_agree IS 'Whether the events that came gave every account the balance that it vouches for.';

CREATE TABLE baize.close_totals (
  organisation_id integer NOT NULL,
  store_id integer NOT NULL,
  booking_day date NOT NULL,
  ledger text NOT NULL,
  currency text NOT NULL,
  moved bigint NOT NULL,
  running bigint NOT NULL
);
CREATE INDEX ON baize.close_totals (store_id, booking_day);
COMMENT ON TABLE baize.close_totals IS 'What each close says of each ledger: on its day, and since the books opened.';

-- A reader sees the rows of the organisations that `baize core grant` has given it.
CREATE TABLE baize.readers (
  role name NOT NULL,
  organisation_id integer NOT NULL,
  PRIMARY KEY (role, organisation_id)
);
COMMENT ON TABLE baize.readers IS 'Which organisations a role may read.';
ALTER TABLE baize.readers ENABLE ROW LEVEL SECURITY;
CREATE POLICY own ON baize.readers FOR SELECT USING (role = current_user);

DO $$
DECLARE shown text;
BEGIN
  FOR shown IN SELECT tablename FROM pg_tables WHERE schemaname = 'baize' AND tablename <> 'readers' LOOP
    EXECUTE format('ALTER TABLE baize.%I ENABLE ROW LEVEL SECURITY', shown);
    EXECUTE format('CREATE POLICY own ON baize.%I FOR SELECT
                    USING (organisation_id IN (SELECT organisation_id FROM baize.readers))', shown);
  END LOOP;
END $$;
