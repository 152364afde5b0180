/*
 * Carries a conversation between the line and the interactor, and keeps its transcript. It runs on
 * the interactor's side, so it costs the program no time. Part of runner.c.
 *
 * The interactor never meets a closed pipe, and learns that the program's output has ended only
 * once it has read all of it and waits for more. So whether it needed that end to reach its verdict
 * does not depend on which of the two is quicker.
 */

/* One direction. Once its reader is gone, what comes is counted and dropped. */
struct flow {
  char mark;
  int from, to;
  size_t start, end;
  uint64_t dropped;
  char bytes[1 << 16];
};

struct relay {
  struct flow heard, said;
  int lull;
  uint64_t messages;
  char speaker; /* The mark of the transcript's unfinished line, or 0. */
  uint64_t column; /* How long that line is. */
  bool heard_the_end;
  struct ends transcript;
};

/* In the working folder, under the names that Channel.java has. Nothing but the relay holds it open. */
static int named_pipe(const char *name, int direction) {
  require(mkfifo(name, 0600) == 0, name);
  return open_pipe(name, direction);
}

/* Makes the interactor's two ends; they are -1 if it is to open them by name. */
static void open_relay(struct relay *relay, const struct line *line, bool by_name, int ends[2]) {
  int in[2] = {-1, -1}, out[2] = {-1, -1};
  if (by_name) {
    in[1] = named_pipe("from-program", O_RDWR);
    out[0] = named_pipe("to-program", O_RDONLY);
  } else {
    require(pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0 &&
                fcntl(in[1], F_SETFL, O_NONBLOCK) == 0 && fcntl(out[0], F_SETFL, O_NONBLOCK) == 0,
            "pipe");
  }
  *relay = (struct relay){.heard = {.mark = '>', .from = line->in, .to = in[1]},
                          .said = {.mark = '<', .from = out[0], .to = line->out},
                          .lull = line->lull};
  ends[0] = in[0];
  ends[1] = out[1];
}

/* Of a longer line only the start is kept, so that it does not crowd out the lines before it. */
enum { TRANSCRIBED_LINE_BYTES = 1024 };

static void transcribe(struct relay *relay, const struct flow *flow) {
  for (size_t at = 0; at < flow->end; at++) {
    if (relay->speaker != flow->mark) {
      if (relay->speaker) keep(&relay->transcript, '\n');
      keep(&relay->transcript, flow->mark);
      relay->column = 0;
    }
    if (relay->column++ < TRANSCRIBED_LINE_BYTES || flow->bytes[at] == '\n') keep(&relay->transcript, flow->bytes[at]);
    relay->speaker = flow->bytes[at] == '\n' ? 0 : flow->mark;
  }
}

static struct pollfd next_event(const struct flow *flow) {
  return flow->start < flow->end ? (struct pollfd){.fd = flow->to, .events = POLLOUT}
                                 : (struct pollfd){.fd = flow->from, .events = POLLIN};
}

static void advance(struct relay *relay, struct flow *flow) {
  if (flow->start == flow->end) {
    ssize_t length = read(flow->from, flow->bytes, sizeof flow->bytes);
    if (length == 0) close_once(&flow->from);
    if (length <= 0) return;
    flow->start = 0;
    flow->end = length;
    relay->messages++;
    transcribe(relay, flow);
  }
  ssize_t written = write(flow->to, flow->bytes + flow->start, flow->end - flow->start);
  if (written < 0 && errno != EAGAIN) {
    written = flow->end - flow->start;
    flow->dropped += written;
  }
  flow->start += written > 0 ? written : 0;
}

static bool has_no_reader(int pipe) {
  struct pollfd event = {.fd = pipe};
  return poll(&event, 1, 0) > 0;
}

/* Whether nothing is left of a flow but its end. */
static bool is_spent(const struct flow *flow) {
  return flow->from < 0 && flow->to >= 0 && flow->start == flow->end &&
         (unread_bytes(flow->to) == 0 || has_no_reader(flow->to));
}

static bool is_ending(const struct flow *flow) {
  return flow->from < 0 && flow->to >= 0;
}

/* Relays until a process ends, a flow ends, or the time is up. */
static void relay_for(struct relay *relay, int millis, int child_signals) {
  uint64_t until = now_millis() + (is_ending(&relay->heard) || is_ending(&relay->said) ? 1 : millis);
  for (uint64_t now; (now = now_millis()) < until;) {
    struct pollfd events[] = {next_event(&relay->heard), next_event(&relay->said),
                              {.fd = child_signals, .events = POLLIN}, next_question()};
    require(poll(events, COUNT(events), until - now) >= 0 || errno == EINTR, "poll");
    attend_to(events[3]);
    if (events[0].revents) advance(relay, &relay->heard);
    if (events[1].revents) advance(relay, &relay->said);
    if (events[2].revents || (events[0].revents && relay->heard.from < 0) ||
        (events[1].revents && relay->said.from < 0)) {
      break;
    }
  }
  /* A named pipe cannot be opened once its writer is gone, so the program first reads it all. */
  if (is_spent(&relay->said)) close_once(&relay->said.to);
}

/* For an interactor that is at rest: tells it if the program's output has ended. */
static void pass_the_end(struct relay *relay) {
  if (is_spent(&relay->heard)) {
    close_once(&relay->heard.to);
    relay->heard_the_end = true;
  }
}

/* Returns whether the program is still there to be told. */
static bool tell_program(const struct relay *relay, char news) {
  return write(relay->lull, &news, 1) == 1 || errno == EAGAIN;
}

/*
 * Once the interactor is gone, lets the program finish. Returns false if it then wrote more than
 * some bytes that nobody read.
 */
static bool finish_relay(struct relay *relay, uint64_t most) {
  close_once(&relay->lull);
  close_once(&relay->heard.to);
  relay->heard.start = relay->heard.end;
  while (relay->heard.from >= 0 || relay->said.to >= 0) {
    /* A named pipe that was never opened signals no end. */
    if (relay->said.from >= 0) advance(relay, &relay->said);
    relay_for(relay, 10, -1);
    if (relay->heard.dropped > most) close_once(&relay->heard.from);
    exit_if_abandoned();
  }
  close_once(&relay->said.from);
  return relay->heard.dropped <= most;
}
