tables: [talks, sessions, conference programme, cfp_accepted, schedule_export]
rows: [talk/talks, session/sessions, presentation/presentations]
columns:
  title:
    headings: [Title, Talk, session_title, Session Name]
    values: [Scaling Without Tears, Life After Microservices, Designing for Trust, The Cost of Caching, Testing in Production, Hiring Your First Team, Postgres Internals, Accessible by Default, Lessons from an Outage, Rust for Skeptics, Taming Legacy Code, Data Contracts, Beyond Passwords, Small Models Big Wins, The Art of Code Review, Shipping on Fridays, Maps on the Web, Burnout and Back, Threat Modelling Basics, Queues All the Way Down, Writing Good Docs, Green Computing, Offline First, Debugging the Kernel, Pricing Your Product, Open Source Economics, Type Systems for Humans]
    called: [title, talk title, name]
    is: ["are titled #", "are billed as #"]
  code:
    headings: [Session Code, ID, submission_id, Ref]
    values: code AB-999
    called: [session code, code, id]
    ask: [what is @ listed under in the app, which reference does @ have, what do I quote to book @]
    is: ["have the code #", "are listed under #"]
  speaker:
    headings: [Speaker, Presenter, speaker_name, Given By]
    values: person
    twin: chair
    either: ["are given or chaired by #", "need # on stage in any role"]
    called: [speaker, presenter]
    ask: [who is giving @, who presents @, whose talk is @]
    is: ["are given by #", "are presented by #", "have # speaking"]
  employer:
    headings: [Company, Affiliation, speaker_org, Organisation]
    values: company
    belongs: speaker
    called: [company, affiliation, employer]
    ask: [where does the speaker of @ work, which firm is behind @, who employs the presenter of @]
    is: ["are by someone from #", "come from # staff"]
    is_not: [list no company]
  chair:
    headings: [Chair, Moderator, session_host, MC]
    values: person
    called: [chair, moderator, host]
    ask: [who introduces @, who is moderating @, who keeps time in @]
    is: ["are chaired by #", "are moderated by #"]
    is_not: [have no chair, are unmoderated]
  track:
    headings: [Track, Stream, track_nm, Theme]
    values: [Security, Data & AI, Frontend, DevOps, Leadership, Product Design, Databases, Community, Cloud Architecture]
    before: true
    called: [track, stream, theme]
    ask: [which strand is @ in, what area does @ cover, what part of the programme is @ in]
    is: ["are in the # track", "are about #", "fall under #"]
  format:
    headings: [Format, Session Type, kind]
    values: [Keynote, Workshop, Lightning Talk, Panel, Deep Dive, Demo, Case Study]
    before: true
    called: [format, session type]
    ask: [what sort of session is @, what form does @ take, is @ a workshop or something else]
    is: ["are run as a #", "take the form of a #"]
  level:
    headings: [Level, Audience Level, difficulty, lvl]
    values: [Beginner=introductory=entry level, Intermediate, Advanced=expert, All Levels]
    before: true
    called: [level, difficulty]
    ask: [who is @ aimed at, how much do I need to know for @, how technical is @]
    is: ["are pitched at #", "are # level"]
  room:
    headings: [Room, Location, room_name, Stage]
    values: [Main Hall, Auditorium B, Room 101, The Loft, Studio, Ballroom East, Library, Terrace Tent]
    called: [room, location, stage]
    ask: [where is @, where do I go for @, where is @ being held]
    is: ["are in #", "take place in #"]
    is_not: [have no room yet]
  day:
    headings: [Date, Day, sched_date, Scheduled]
    values: date 2023 2025
    called: [date, day]
    ask: [when is @, what day is @ on, when is @ happening]
    is: ["are scheduled ~", "take place ~"]
    more: ["are on later than #"]
    less: ["come earlier than #"]
    most: [last, latest]
    least: [first, earliest]
  minutes:
    headings: [Duration, Length (min), slot_mins]
    values: number 5 180 min
    called: [duration, length, slot length]
    ask: [how long is @, how much time does @ get, how big a slot has @]
    is: ["last ~ minutes", "have a slot of ~ mins"]
    more: ["run longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
    total: [how much stage time do * take, how many minutes do * fill]
  signups:
    headings: [Registered, Sign-ups, rsvp_cnt, Booked]
    values: number 8 900
    called: [sign-ups, registrations, RSVPs]
    ask: [how many booked @, how many said they would come to @, how many put their name down for @]
    is: ["have ~ sign-ups", "got/get ~ RSVPs"]
    more: ["have more bookings than #"]
    less: ["got/get fewer sign-ups than #"]
    most: [most booked, =have the most registrations]
    least: [least booked]
    total: [how many bookings were made for *]
  turnout:
    headings: [Attended, Headcount, badge_scans, Actual Attendance]
    values: number 3 850
    called: [attendance, turnout, headcount]
    ask: [how many showed up to @, how many were in the room for @, how many actually came to @]
    is: ["drew/draw ~ people", "had/have a turnout of ~"]
    more: ["were better attended than #"]
    less: ["drew/draw fewer people than #"]
    most: [best attended, busiest]
    least: [emptiest, worst attended]
    total: [how many people came to * in all]
  score:
    headings: [Feedback Score, Rating, avg_fb, Eval]
    values: number 2.0 5.0
    called: [feedback score, rating, feedback]
    ask: [how did @ go down, what did the audience think of @, how was @ received]
    is: ["were rated ~", "scored/score ~ in feedback"]
    more: ["went/go down better than #"]
    less: ["were rated lower than #"]
    most: [best received, top rated]
    least: [worst received]
  recorded:
    headings: [Recorded, video_ok, "Filmed?"]
    values: flag
    before: [recorded, filmed]
    called: [recording status, recorded flag]
    ask: [is @ filmed or not, is @ on video or live only, what is the recording status of @]
    is: [are recorded, are on video, get filmed]
    is_not: [are not filmed]
absent:
  - what time does @ start
  - when was @ submitted
  - what score did the reviewers give the proposal for @
  - how many are on the waiting list for @
  - how many seats does the room for @ have
  - what is the job title of the speaker of @
  - who is the co-speaker on @
  - where are the slides for @
  - how much is the speaker paid for @
  - which talks have sign language interpreters
  - what language is @ in
  - which speaker travelled furthest
questions:
  - "I'm lost, which room is {title} in | list room"
  - "what's {speaker} talking about, title? | list title"
  - "{code} speaker | list speaker"
  - "What day is {speaker}'s {format}? | list day"
  - "who's moderating the {track} {format: panel} | list chair"
  - "where does {speaker} work | list employer"
  - "how many actually turned up for {title} | list turnout"
  - "Worried I might be out of my depth in {title}. What level is it? | list level"
  - "feedback for the session in {room} on {day day} | list score"
  - "{track} lineup | list title"
  - "what's on in {room} on {day day} | list title"
  - "Where does {speaker either} need to be, speaking or chairing? Rooms please. | list room"
  - "who's presenting from {employer} | list speaker"
  - "{level: introductory} {format: workshops} | list title"
  - "talks with {title contains} in the title that are {recorded yes: being filmed} | list title"
  - "how many {format: lightning talks} did we accept | count"
  - "sessions {chair} is chairing, how many | count"
  - "How many slots does {employer} have in {track}? | count"
  - "AV team asks how many in {room} get {recorded yes: recorded} | count"
  - "count of {level: advanced} sessions on {day day} | count"
  - "how many scored {score >=} or above | count"
  - "{track} or {or track}, number of talks | count"
  - "how many times is {speaker} speaking | count"
  - "which sessions have more than {signups >} registered | list title"
  - "no-show problem: {signups >=}+ booked, under {turnout <} attended | list title"
  - "what went down better, {title} or {or title} | top title by score"
  - "anything lasting {minutes >=} to {minutes <=} minutes in {track} | list title"
  - "speakers rated below {score <} | list speaker"
  - "which talks still need a {chair empty: moderator} | list title"
  - "I can watch the rest later, so what in {track} isn't {recorded no: recorded}? | list title"
  - "best attended session other than the {format !=: keynotes} | top title by turnout"
  - "how many have no {room empty: room} assigned | count"
  - "{track} speakers who don't work for {employer !=} | list speaker"
  - "who gave the top rated talk | top speaker by score"
  - "which company has the most sessions | top employer by count"
  - "{top} least booked {format: workshops} | bottom title by signups"
  - "What track draws the biggest audiences on average? | top track by average turnout"
  - "room with the most minutes of programming | top room by sum minutes"
  - "{nth} longest session | top title by minutes"
  - "how many minutes of {recorded yes: recorded} material will there be | sum minutes"
  - "number of unique speakers | distinct speaker"
  - "avg rating of {format} sessions | average score"
  - "peak headcount in {room} | max turnout"
  - "RSVPs across all of {track} | sum signups"
  - "is {title} going to be {recorded yes: filmed} | yesno"
  - "Is there anything at {level} level in {track}? | yesno"
  - "does {speaker} speak on {day day} | yesno"
  - "how much of the programme is {track}, as a share of sessions | share"
  - "feedback averaged per track | each track by average score"
  - "move {title} to {room} | cannot"
