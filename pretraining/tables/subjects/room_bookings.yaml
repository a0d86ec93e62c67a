tables: [bookings, room_reservations, Calendar Export, space usage, resv_log]
rows: [booking/bookings, reservation/reservations, meeting/meetings]
events: true
columns:
  date:
    headings: [Meeting Date, Date, event_date, USE_DT]
    values: date 2023 2026
    called: [meeting date, date, day]
    ask: [what day is @, when does @ take place, which day is @ for]
    is: ["take place ~", "are held ~"]
    more: ["take place after #"]
    less: ["take place before #"]
    most: [latest]
    least: [earliest]
  start:
    headings: [Start, From, start_time, Slot]
    values: ["08:00", "08:30", "09:00", "09:30", "10:00", "11:00", "12:00", "13:30", "14:00", "15:00", "16:30", "18:00"]
    called: [start time, time, slot]
    ask: [what time does @ begin, what time should I turn up for @, what time does @ kick off]
    is: ["start at #", "begin at #"]
    before: true
  room:
    headings: [Room, Space, resource_name, Venue]
    values: [Boardroom, Maple, Birch, Seminar Room 1, Seminar Room 2, Main Hall, Huddle A, Huddle B, Training Suite, Skyline, The Pod]
    called: [room, venue, space]
    ask: [where is @, where do I go for @, where are we meeting for @]
    is: ["are in #", "use #", "are held in #"]
    before: true
  wing:
    headings: [Building, Wing, room_bldg]
    values: [East Wing, West Wing, Main Building, Pavilion, Riverside House]
    called: [building, wing]
    ask: [which side of the campus is @ on, what block is @ in, which entrance do I need for @]
    is: ["are over in #", "are housed in #"]
    belongs: room
  purpose:
    headings: [Purpose, Subject, meeting_title, Event]
    values: [Team Standup=standup, Job Interview=interview, Client Pitch=pitch, Board Meeting, Training, Budget Review, All Hands=town hall, Workshop, Yoga Class=yoga, Appraisal]
    called: [purpose, subject, title]
    ask: [what is @ for, what's going on at @, what's the occasion for @]
    is: ["are for #", "are down as #"]
    before: true
  booker:
    headings: [Booked By, Requester, created_by, RESV_USR]
    values: person
    called: [booker, requester]
    ask: [who reserved @, who put @ in the system, who made @]
    is: ["were made by #", "were booked by #"]
    twin: host
    either: ["were booked or hosted by #", "have # on them"]
  host:
    headings: [Host, Chair, on_behalf_of, meetingLead]
    values: person
    called: [host, chair]
    ask: [who is running @, who chairs @, who's leading @]
    is: ["are hosted by #", "are chaired by #"]
    is_not: [have no host]
  team:
    headings: [Department, Team, cost_centre, ORG_UNIT]
    values: [Marketing, Procurement, Exec Office, Product, Recruitment, Compliance, Customer Success]
    called: [department, team, cost centre]
    ask: [which group is @ for, who gets billed for @, whose budget does @ come out of]
    is: ["are billed to #", "belong to #"]
    before: true
  made:
    headings: [Booked On, Created, requested_at, CRT_DT]
    values: date 2023 2025
    called: [creation date, date it was booked]
    ask: [when was @ put in, when did they reserve @, when was the request for @ sent]
    is: ["were put in ~", "were requested ~"]
    more: ["were put in after #"]
    less: ["were requested before #"]
    most: [most recently created]
    least: [=were put in first]
  hours:
    headings: [Duration (h), Hours, length_hrs, DUR]
    values: number 0.5 8.0
    called: [duration, length, hours]
    ask: [how long is @, how long do they have the room for @, how many hours does @ run]
    is: ["last ~ hours", "run for ~ hours"]
    more: ["run longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest, briefest]
    total: [how many hours do * take up, how much room time goes to *]
  people:
    headings: [Attendees, Headcount, num_guests, PAX]
    values: number 1 120
    called: [attendees, headcount]
    ask: [how many are coming to @, how big is the group for @, how many people is @ for]
    is: ["are for ~ people", "have ~ attendees"]
    more: ["have more people than #"]
    less: ["have fewer attendees than #"]
    most: [biggest, best attended]
    least: [smallest]
    total: [how many people come to * in all]
  catering:
    headings: [Catering, Refreshments, food_order, Extras]
    values: [coffee, tea, sandwiches, pastries, fruit, hot lunch, sparkling water, biscuits]
    many: true
    called: [catering, refreshments]
    ask: [what's being served at @, what food was ordered for @, what do we get to eat and drink at @]
    is: ["include #", "have # ordered"]
    is_not: [have no catering]
  charge:
    headings: [Charge, Recharge (€), booking_cost, AMT]
    values: number 0 900 €
    called: [charge, cost, recharge]
    ask: [how much is @, what gets billed for @, what do they owe for @]
    is: ["cost ~", "are charged at ~"]
    more: ["cost more than #"]
    less: ["cost less than #"]
    most: [dearest]
    least: [cheapest]
    total: [what do we bill for *]
  noshow:
    headings: [No Show, no_show, "Ghosted?", NS_FLG]
    values: flag
    called: [no-show flag, no-show status]
    ask: [did they turn up for @ or not, was @ used or left empty, was @ kept or ghosted]
    is: [were no-shows, went/go unused]
    is_not: [were actually used]
    before: [no-show]
absent:
  - what are the names of the attendees of @
  - how many does the room for @ hold
  - what did the catering alone cost for @
  - which room was @ moved from
  - what's the email of whoever booked @
  - when was @ last changed
  - what's the video link for @
  - does @ repeat every week
  - who approved @
  - what's on the agenda for @
  - how many visitors need parking
  - which meetings need a projector
questions:
  - "who's got {room} at {start} on {date day}? who booked it I mean | list booker"
  - "where's the {purpose} on {date day} | list room"
  - "what time is {host}'s {purpose} | list start"
  - "Kitchen here. What's been ordered for {room} on {date day}? | list catering"
  - "how long does {team} have {room} for | list hours"
  - "{room} is in which building | list wing"
  - "numbers for the {purpose: town hall} in {date month} | list people"
  - "when did {booker} put in the request for {room} | list made"
  - "who's chairing the {start} {purpose} | list host"
  - "what's on in {room} {date day} | list purpose"
  - "name and shame: bookers of {noshow yes: no-shows} | list booker"
  - "days when {purpose: yoga} is on | list date"
  - "Which rooms are taken on {date day}? | list room"
  - "meetings {booker either} either booked or hosts, dates pls | list date"
  - "teams that order {catering} | list team"
  - "how many times was {room} booked in {date month} | count"
  - "{purpose: interviews} in {date year} - total number | count"
  - "how many {noshow yes: no shows} has {team} had | count"
  - "reservations created on {made day}, how many | count"
  - "how many meetings start at {start} | count"
  - "How many sessions is {host} running in {wing}? | count"
  - "how many orders include {catering} on {date day} | count"
  - "bookings for {room} + {or room} | count"
  - "who books {room} for fewer than {people <} people | list booker"
  - "marathon meetings, over {hours >} hrs: what are they for | list purpose"
  - "we're repainting {wing} from {date >= day} until {date <= day}, how many bookings clash | count"
  - "which gets more hours of use, {room} or {or room} | top room by sum hours"
  - "departments with a booking charged at €{charge >=} or more | list team"
  - "how many {purpose} bookings have no {catering empty: refreshments} | count"
  - "who made the ones without a {host empty: host} | list booker"
  - "who other than {team !=} uses {room}, which teams | list team"
  - "hours in {room} that weren't {noshow no: no-shows} | sum hours"
  - "count {booker}'s bookings apart from {purpose !=: standups} | count"
  - "most popular room | top room by count"
  - "which team hogs {room} the most, in hours | top team by sum hours"
  - "what slot is least in demand | bottom start by count"
  - "What's the biggest event of {date year} by headcount? | top purpose by people"
  - "{top} people who book the most | top booker by count"
  - "where was {host}'s latest meeting | top room by date"
  - "what do I recharge {team} for {date month} | sum charge"
  - "average group size in {room} | average people"
  - "how long is a {purpose} normally? median is fine | median hours"
  - "how many different rooms has {booker} reserved | distinct room"
  - "how far out is {room} booked, last date | max date"
  - "is {room} taken at {start} on {date day} | yesno"
  - "did {booker} remember to book something for the {purpose} | yesno"
  - "do we get {catering} at the {purpose: board meeting} | yesno"
  - "{noshow yes: no-show} rate | share"
  - "hours booked room by room | each room by sum hours"
  - "is {room} free right now | cannot"
