/** The projects that simulated sessions work on. */
import type { Project, Task } from './project.ts'
import { GO } from './toolchains/go.ts'
import { NODE } from './toolchains/node.ts'
import { PYTHON } from './toolchains/python.ts'
import { RUST } from './toolchains/rust.ts'

/** A task takes three lines: "subject: title", the user's problem, and what the agent decides to do. */
function parseTasks(table: string): Task[] {
  return Array.from(
    table.matchAll(/(\w+): (.+)\n +(.+)\n +(.+)/g),
    ([, subject = '', title = '', problem = '', decision = '']) => ({ subject, title, problem, decision }),
  )
}

export const STOREFRONT: Project = {
  name: 'storefront',
  about: 'A web shop',
  toolchain: NODE,
  fields: ['price', 'quantity', 'currency', 'status', 'locale', 'total'],
  tasks: parseTasks(`
    cart: Fix rounding in cart totals
      Three items at 19.99 with a 15% discount come out a cent higher than the invoice.
      store amounts as integer cents instead of floats, because rounding then happens only once
    checkout: Add guest checkout
      People drop off at the sign-up step, so they should be able to pay with only an email address.
      create a shadow account instead of a nullable customer id, because order history needs an owner
    search: Speed up product search
      Typing in the search box takes over a second per keystroke on the full catalogue.
      use a trigram index instead of a search service, because we only have 40,000 products
    coupon: Stop coupons from stacking
      Two percentage coupons can be applied to one order by opening a second tab.
      validate coupons when the order is placed rather than in the cart, because the cart can be stale
    order: Paginate the order history
      The account page loads every order at once and times out for wholesale customers.
      use cursor pagination instead of offsets, because new orders shift the pages
    stock: Reserve stock during payment
      We oversold the last units twice during the sale.
      hold reservations for 15 minutes instead of locking rows, because payment can take minutes
    image: Serve responsive product images
      The listing page downloads 6 MB of images on a phone.
      resize at upload instead of on request, because the CDN charges per transformation
    address: Validate international addresses
      The form rejects Irish and Hong Kong addresses that have no postcode.
      keep the rules in a table per country instead of one regular expression
    wishlist: Sync wishlists across devices
      Items saved on a phone vanish after logging in on a laptop.
      merge the lists by union instead of last write wins, because losing an item is worse than a duplicate`),
}

const FERRY_API: Project = {
  name: 'ferry-api',
  about: 'A booking service for ferry routes',
  toolchain: GO,
  fields: ['departure', 'capacity', 'status', 'fare', 'region', 'expiry'],
  tasks: parseTasks(`
    booking: Make booking creation idempotent
      A retry after a gateway timeout books the same cabin twice.
      store idempotency keys in Postgres instead of Redis, because they must commit with the booking
    webhook: Retry failed webhooks with backoff
      A partner was down for ten minutes and lost every event from that time.
      use an outbox table instead of an in-memory queue, because deploys restart the process
    schedule: Fix daylight saving in timetables
      Overnight sailings show the wrong arrival time on the last Sunday of March.
      store local time and zone instead of UTC, because timetables are published in local time
    token: Rotate signing keys without downtime
      Changing the key logs everybody out.
      accept the previous key for 24 hours instead of re-issuing tokens
    quota: Add rate limits per partner
      One partner polls availability 200 times a second.
      use a token bucket instead of a fixed window, because bursts at the boundary double the load
    vessel: Track down the vessel cache race
      The race detector fires about once in twenty CI runs.
      swap an immutable snapshot instead of taking a mutex, because reads outnumber writes by far
    refund: Support partial refunds
      Cancelling one passenger refunds the whole party.
      record refunds as ledger entries instead of changing the booking total
    manifest: Stream the passenger manifest export
      The export holds all rows in memory and the pod gets killed.
      write CSV straight to the response instead of a temporary file
    ticket: Remove N+1 queries from ticket lists
      Listing 50 tickets runs 151 queries.
      load fares in one batched query instead of a join, because the join repeats wide rows`),
}

const LEDGERLINE: Project = {
  name: 'ledgerline',
  about: 'Invoicing and bookkeeping',
  toolchain: PYTHON,
  fields: ['amount', 'currency', 'period', 'status', 'reference', 'balance'],
  tasks: parseTasks(`
    invoice: Keep invoice numbers gapless
      A failed PDF render burns a number, and the auditors want none missing.
      allocate numbers from a locked counter row instead of a sequence, because sequences skip on rollback
    tax: Handle reverse-charge VAT
      Invoices to businesses in other EU countries still show 21% VAT.
      decide the tax treatment per line instead of per invoice, because goods and services differ
    statement: Import CAMT bank statements
      We only read CSV, and two banks have stopped offering it.
      parse with iterparse instead of loading the tree, because year-end files reach 300 MB
    payment: Match payments to open invoices
      About a fifth of payments have a mistyped reference and are matched by hand.
      suggest fuzzy matches instead of applying them, because a wrong match is hard to undo
    reminder: Schedule overdue reminders
      Reminders go out on weekends and sometimes twice.
      run one daily job instead of a timer per invoice
    report: Speed up the ageing report
      It takes 40 seconds for our largest customer.
      use a window function instead of a materialised view, because the figures must be current
    rate: Backfill historical exchange rates
      Old invoices are revalued at the current rate when they are edited.
      copy the rate onto the invoice instead of looking it up, because published rates get corrected
    journal: Lock closed accounting periods
      Entries can still be posted into a quarter that was already filed.
      enforce the lock with a database trigger instead of in the service, because imports bypass it
    customer: Merge duplicate customers
      The CRM import created hundreds of near-identical records.
      keep a redirect row instead of deleting the duplicate, because old links must keep working`),
}

const TILECACHE: Project = {
  name: 'tilecache',
  about: 'A caching server for map tiles',
  toolchain: RUST,
  fields: ['zoom', 'offset', 'checksum', 'size', 'expiry', 'version'],
  tasks: parseTasks(`
    cache: Replace LRU eviction with S3-FIFO
      One crawler scanning zoom 18 evicts everything that real users need.
      shard the queues by key hash instead of one global lock, because contention showed in the profile
    archive: Read tiles from PMTiles archives
      Millions of small files make every deploy take an hour.
      map the directory into memory instead of parsing it at start-up
    tile: Fix seams at the antimeridian
      Polygons that cross 180 degrees draw a line across the whole map.
      split geometries before projecting instead of after, because clipping needs planar coordinates
    upstream: Coalesce concurrent upstream fetches
      A cold popular tile is fetched hundreds of times at once.
      share one future per key instead of using a semaphore
    metric: Export Prometheus metrics
      We cannot see the hit rate per layer.
      label by layer only and not by zoom, because the cardinality would explode
    config: Reload config on SIGHUP
      Adding a layer needs a restart, which empties the cache.
      validate the whole file before swapping instead of applying it field by field
    encoder: Cut allocations in the tile encoder
      A third of the CPU time is in the allocator.
      reuse a buffer per thread instead of adding an arena crate
    journal: Recover the index after a crash
      A power cut left the index pointing past the end of the data file.
      truncate at the first bad checksum instead of trying to skip it
    header: Support conditional requests
      Clients download unchanged tiles again after every expiry.
      derive the ETag from the content hash instead of the modification time`),
}

const RAIN_PIPELINE: Project = {
  name: 'rain-pipeline',
  about: 'Weather station ingestion and forecasts',
  toolchain: PYTHON,
  fields: ['timestamp', 'rainfall', 'elevation', 'quality', 'source', 'interval'],
  tasks: parseTasks(`
    station: Deduplicate station readings
      Stations resend their buffer after a reconnect, so daily rainfall doubles.
      upsert on station and timestamp instead of filtering afterwards
    radar: Ingest the new radar format
      The provider moves to HDF5 at the end of the month.
      convert to Zarr on arrival instead of reading HDF5 in every job
    backfill: Make backfills resumable
      A failure in hour nine starts the whole year again.
      checkpoint per day instead of per file, because files arrive out of order
    forecast: Fix leakage in forecast validation
      The validation error is suspiciously lower than what we see in production.
      split by time instead of at random, because neighbouring hours are nearly identical
    alert: Quieten flapping flood alerts
      One gauge near the threshold sent 60 alerts overnight.
      add hysteresis instead of a cooldown, because a real second peak must still alert
    grid: Vectorise the grid interpolation
      The nightly job now takes longer than the night.
      use a KD-tree with 12 neighbours instead of full kriging
    sensor: Flag stuck sensors
      A frozen gauge reported exactly zero for three weeks and nobody noticed.
      compare with nearby stations instead of a fixed threshold, because dry spells are real
    export: Partition the Parquet export
      Analysts scan the full history to read one week.
      partition by month instead of by day, because daily files are too small
    schema: Move timestamps to UTC
      Half of the tables hold naive local times.
      add new columns and backfill them instead of converting in place`),
}

const DESIGN_KIT: Project = {
  name: 'design-kit',
  about: 'Shared interface components',
  toolchain: NODE,
  fields: ['variant', 'label', 'theme', 'size', 'value', 'placement'],
  tasks: parseTasks(`
    dialog: Trap focus inside dialogs
      Tabbing past the last button lands on the page behind.
      use the native dialog element instead of a focus-trap library
    theme: Add a dark theme
      Colours are hard-coded in about sixty places.
      use CSS variables instead of a theme context, because switching then needs no render
    table: Virtualise the data table
      Ten thousand rows freeze the tab for several seconds.
      require a fixed row height instead of measuring, because measuring makes the scrollbar jump
    picker: Make the date picker keyboard friendly
      Arrow keys scroll the page and do not move between days.
      use a roving tabindex instead of aria-activedescendant
    icon: Tree-shake the icon set
      Importing one icon pulls 400 KB into the bundle.
      generate one module per icon instead of a sprite
    toast: Queue overlapping toasts
      Several errors at once cover each other and the close button.
      show three at most and queue the rest instead of collapsing them
    form: Announce form errors to screen readers
      Validation messages appear, but nothing is read out.
      move focus to an error summary instead of using a live region per field
    tooltip: Fix tooltips clipped by scroll areas
      Inside a scrolling panel only half of the tooltip shows.
      render in the top layer instead of a portal, because portals lose the theme
    layout: Support right-to-left layouts
      In Arabic the chevrons and paddings point the wrong way.
      use logical properties instead of a second stylesheet`),
}

export const PROJECTS = [STOREFRONT, FERRY_API, LEDGERLINE, TILECACHE, RAIN_PIPELINE, DESIGN_KIT]
