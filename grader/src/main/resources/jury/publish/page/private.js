// The page for one contestant, which shows nobody else.

drawFrame([]);
follow(() => fill(byId("view"), ...contestantView(contest.rows[0])));
document.title = `${visible(fullNameOf(contest.rows[0]))} · ${contest.title}`;
