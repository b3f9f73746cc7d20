/**
 * The schema, step by step. Its version is the number of steps applied, so a released step never changes. A step that
 * adds a table must grant it in `set_access`, and to the roles that already have access.
 */

const TABLES = `
create table schema_version (version integer not null);
insert into schema_version values (0);

create domain identifier as text collate "C" check (octet_length(value) <= 500);
create domain label as text check (octet_length(value) <= 1000);
create domain amount as bigint check (value between 0 and 9007199254740991);
create domain usd as double precision check (value between 0 and 1e12);
create domain moment as timestamptz check (value between '1970-01-01Z' and '9999-01-01Z');

create table people (person text primary key default current_user);

create table machines (
  position integer primary key generated always as identity,
  id uuid not null unique,
  person text not null default current_user references people on update cascade on delete cascade,
  name label not null check (name ~ '^[^\\x01-\\x1f\\x7f]+$'),
  revision amount not null default 0,
  token identifier not null
);

create table forgotten (
  person text default current_user references people on update cascade on delete cascade,
  agent identifier,
  session_id identifier,
  primary key (person, agent, session_id)
);

-- Every key below starts with the machine, so nobody can take or refer to a key of someone else's.
create table copies (
  machine integer references machines on delete cascade,
  revision amount check (revision > 0),
  agent identifier not null,
  session_id identifier not null,
  body text check (octet_length(body) <= 64 * 1024 * 1024),
  primary key (machine, revision),
  unique (machine, agent, session_id)
);

create table session_figures (
  machine integer,
  revision amount,
  agent identifier not null,
  session_id identifier not null,
  started_at moment,
  ended_at moment,
  record_count amount not null,
  has_main_lane boolean not null,
  is_automated boolean not null,
  repository label,
  branch label,
  outcome label,
  peak_context_tokens amount,
  primary key (machine, revision),
  unique (session_id, agent, machine),
  foreign key (machine, revision) references copies on delete cascade
);
create index on session_figures (started_at);

create table request_figures (
  machine integer,
  revision amount,
  key identifier,
  at moment,
  day date generated always as ((at at time zone 'UTC')::date) stored,
  model label,
  repository label,
  branch label,
  is_request boolean not null,
  input_tokens amount,
  output_tokens amount,
  cache_read_tokens amount,
  cache_write_tokens amount,
  cost_usd usd,
  primary key (key, machine, revision),
  foreign key (machine, revision) references session_figures on delete cascade
);
create index on request_figures (machine, revision);
create index on request_figures (day);

create table round_figures (
  machine integer,
  revision amount,
  key identifier,
  lane label not null,
  round_number amount not null,
  at moment,
  trigger label not null,
  model label,
  context_before_tokens amount,
  context_after_tokens amount,
  cost_usd usd,
  is_cost_estimated boolean not null,
  is_cost_partial boolean not null,
  primary key (key, machine, revision),
  foreign key (machine, revision) references session_figures on delete cascade
);
create index on round_figures (machine, revision);
create index on round_figures (at);
`

const OWN_ROW = 'person = current_user'
const OWN_MACHINE = 'machine in (select position from machines where person = current_user)'

const ROW_SECURITY = Object.entries({
  people: OWN_ROW,
  machines: OWN_ROW,
  forgotten: OWN_ROW,
  copies: OWN_MACHINE,
  session_figures: OWN_MACHINE,
  request_figures: OWN_MACHINE,
  round_figures: OWN_MACHINE,
})
  .map(
    ([table, isOwn]) => `
alter table ${table} enable row level security;
create policy read_all on ${table} for select using (true);
create policy insert_own on ${table} for insert with check (${isOwn});
create policy update_own on ${table} for update using (${isOwn});
create policy delete_own on ${table} for delete using (${isOwn});`,
  )
  .join('\n')

/** Null only if unknown: a session with no request of its own has used nothing. */
const sumOf = (column: string): string =>
  `case when count(*) = 0 then 0 else sum(r.${column}) end as ${column}`

const USAGE_SUMS = `
  count(*) filter (where r.is_request) as requests,
  ${sumOf('input_tokens')},
  ${sumOf('output_tokens')},
  ${sumOf('cache_read_tokens')},
  ${sumOf('cache_write_tokens')},
  count(*) filter (
    where num_nulls(r.input_tokens, r.output_tokens, r.cache_read_tokens, r.cache_write_tokens) > 0
  ) > 0 as are_tokens_partial,
  ${sumOf('cost_usd')},
  count(*) > count(r.cost_usd) as is_cost_partial`

/**
 * A row counts unless a rival ranks before it. `offset 0` makes that one look-up in an index for each row: without
 * it, the planner may read all of history to answer for one week.
 */
const VIEWS = `
create view counted_sessions with (security_invoker) as
select s.*, m.name as machine_name, m.person
from session_figures s join machines m on m.position = s.machine
where not exists (
  select from session_figures rival
  where (rival.session_id, rival.agent) = (s.session_id, s.agent)
    and (rival.has_main_lane, rival.record_count, -rival.machine) > (s.has_main_lane, s.record_count, -s.machine)
  offset 0
);

create view counted_requests with (security_invoker) as
select r.*, s.agent, s.session_id
from request_figures r join session_figures s using (machine, revision)
where not exists (
  select from request_figures rival join session_figures its using (machine, revision)
  where rival.key = r.key and (rival.machine, rival.revision) <> (r.machine, r.revision) and its.agent = s.agent
    and (coalesce(its.started_at, 'infinity'), -coalesce(rival.output_tokens, -1), its.machine, its.session_id)
      < (coalesce(s.started_at, 'infinity'), -coalesce(r.output_tokens, -1), s.machine, s.session_id)
  offset 0
);

create view counted_rounds with (security_invoker) as
select r.*, s.agent, s.session_id
from round_figures r join session_figures s using (machine, revision)
where not exists (
  select from round_figures rival join session_figures its using (machine, revision)
  where rival.key = r.key and (rival.machine, rival.revision) <> (r.machine, r.revision) and its.agent = s.agent
    and (coalesce(its.started_at, 'infinity'), -its.record_count, its.machine, its.session_id)
      < (coalesce(s.started_at, 'infinity'), -s.record_count, s.machine, s.session_id)
  offset 0
);

create view public.sessions with (security_invoker) as
select s.machine_name::text as machine, s.person, s.agent::text, s.repository::text, s.branch::text,
  s.session_id::text, s.started_at::timestamptz, s.ended_at::timestamptz, s.is_automated, s.outcome::text,
  s.peak_context_tokens::bigint,
  (select count(*) from counted_rounds r where (r.session_id, r.agent) = (s.session_id, s.agent)) as rounds,
  sums.*
from counted_sessions s left join lateral (
  select ${USAGE_SUMS} from counted_requests r where (r.session_id, r.agent) = (s.session_id, s.agent)
) sums on true;

create view public.rounds with (security_invoker) as
select s.machine_name::text as machine, s.person, s.agent::text, s.repository::text, s.branch::text,
  s.session_id::text, s.is_automated, r.lane::text, r.round_number::bigint, r.at::timestamptz, r.trigger::text,
  r.model::text, r.context_before_tokens::bigint, r.context_after_tokens::bigint, r.cost_usd::double precision,
  r.is_cost_estimated, r.is_cost_partial
from counted_rounds r join counted_sessions s using (session_id, agent);

create view public.daily_usage with (security_invoker) as
select r.day, s.machine_name::text as machine, s.person, s.agent::text, r.repository::text, r.branch::text,
  r.model::text, s.is_automated, ${USAGE_SUMS}
from counted_requests r join counted_sessions s using (session_id, agent)
group by 1, 2, 3, 4, 5, 6, 7, 8;
`

/** Plain grants belong to one database and need no right to create roles, unlike a group role. */
const ACCESS = `
create procedure set_access(role_name text, access text) language plpgsql set search_path = tidemark, pg_temp as $$
declare
  grantee regrole := quote_ident(role_name)::regrole;
  owner regrole := (select relowner from pg_class where oid = 'machines'::regclass);
begin
  if access is null or access not in ('write', 'read', 'none') then
    raise 'Access is write, read or none.';
  end if;
  if grantee = owner then
    raise '% owns the tables, and always has access.', grantee;
  end if;
  if access <> 'none' and (select rolbypassrls or pg_has_role(oid, owner, 'usage') from pg_roles where oid = grantee) then
    raise warning 'Row-level security does not hold %. Make a plain role with: create role NAME login;', grantee;
  end if;
  execute format('
    revoke all on all tables in schema tidemark from %1$s;
    revoke all on public.sessions, public.rounds, public.daily_usage from %1$s;
    revoke all on schema tidemark from %1$s', grantee);
  if access <> 'none' then
    execute format('
      grant usage on schema tidemark to %1$s;
      grant select on all tables in schema tidemark to %1$s;
      grant select on public.sessions, public.rounds, public.daily_usage to %1$s', grantee);
  end if;
  if access = 'write' then
    -- To lock a row takes the right to update it.
    execute format('
      grant insert, update (person) on people to %1$s;
      grant insert (id, name, token), update (name, token, revision) on machines to %1$s;
      grant insert, delete on copies, forgotten to %1$s;
      grant insert on session_figures, request_figures, round_figures to %1$s', grantee);
  end if;
end $$;
revoke all on procedure set_access from public;
`

export const MIGRATIONS: string[] = [TABLES + ROW_SECURITY + VIEWS + ACCESS]
