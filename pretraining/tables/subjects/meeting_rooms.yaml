tables: [meeting_rooms, Room Directory, spaces, conference rooms, facilities_rooms]
rows: [room/rooms, meeting room/meeting rooms, space/spaces]
columns:
  room:
    headings: [Room, Room Name, space_name, displayName]
    values: [Everest, Kilimanjaro, The Fishbowl, Boardroom East, Curie, Turing, Lovelace, Darwin, Oak, Willow, Cedar, The Snug, Harbour View, Atrium, Orion, Pegasus, Amazon, Danube, Blue Room, Think Tank, The Loft, Library, Sahara, Mandela, Newton, Garden Room, Studio B]
    called: [name, room name]
    is: ["are called #", "are named #"]
  code:
    headings: [Room No, Code, room_id, RM_NBR]
    values: code A9.99
    called: [room number, code, door number]
    ask: [what's on the door of @, how is @ numbered, what do I look for on the floor plan for @]
    is: ["have the number #", "are marked # on the plan"]
  building:
    headings: [Building, Bldg, block, BLD_NM]
    values: [Head Office=HQ, North Wing, Annex, Innovation Hub, Tower Two, Old Mill]
    called: [building, block]
    ask: [where is @, which block do I go to for @, where do I find @]
    is: ["are in #", "are over in #"]
    before: true
  address:
    headings: [Building Address, Street, bldg_address]
    values: address
    called: [address, street address]
    ask: [what do I tell the taxi for @, what street is @ on, where should visitors drive to for @]
    is: ["are at #", "have the address #"]
    belongs: building
  floor:
    headings: [Floor, Level, flr, floorNumber]
    values: number 0 14
    called: [floor, level, storey]
    ask: [how high up is @, which lift button for @, what storey is @ on]
    is: ["are on floor ~", "are on level ~"]
    more: ["are higher up than #"]
    less: ["are lower down than #"]
    most: [highest, =are furthest up]
    least: [=are lowest down]
  seats:
    headings: [Seats, Seated Capacity, cap_seated, Chairs]
    values: number 2 80
    called: [seats, seated capacity, chairs]
    ask: [how many can sit in @, how many chairs has @ got, how many fit round the table in @]
    is: ["seat ~", "have ~ chairs"]
    more: ["seat more people than #"]
    less: ["have fewer seats than #"]
    most: [=seat the most people]
    least: [=have the fewest chairs]
    total: [how many people can sit in * altogether]
  standing:
    headings: [Standing Capacity, cap_standing, Reception Capacity, MAX_STAND]
    values: number 4 200
    called: [standing capacity, reception capacity]
    ask: [how many fit in @ on their feet, how big a drinks party can @ take, how many can stand in @]
    is: ["hold ~ standing", "take ~ people for a reception"]
    more: ["hold more people standing than #"]
    less: ["take a smaller standing crowd than #"]
    most: [=hold the biggest standing crowd]
    least: [=hold the fewest standing]
  size:
    headings: [Area (m²), Size, sqm, floorArea]
    values: number 6 220 m²
    called: [area, size, floor space]
    ask: [how many square metres is @, how spacious is @, how large is @]
    is: ["measure ~", "have ~ of floor space"]
    more: ["are roomier than #"]
    less: ["are smaller than #"]
    most: [most spacious, largest]
    least: [tiniest, smallest]
    total: [how much floor space do * take up]
  layout:
    headings: [Layout, Setup, default_config, Style]
    values: [Conference Table, U-Shape=horseshoe, Classroom, Theatre=auditorium, Cabaret, Lounge=sofas]
    called: [layout, setup, seating style]
    ask: [how is @ arranged, how are the tables set out in @, what's the furniture like in @]
    is: ["are set up as #", "are laid out # style"]
    before: true
  kit:
    headings: [Equipment, Facilities, amenities, AV_LIST]
    values: [projector, whiteboard, video conferencing, flip chart, TV screen, speakerphone, hearing loop, coffee machine]
    many: true
    called: [equipment, facilities, kit]
    ask: [what's in @, what tech does @ have, what does @ come with]
    is: ["have a #", "come with #", "are equipped with #"]
    is_not: [have no equipment]
  hourly:
    headings: [Hourly Rate, Per Hour, rate_hr, HR_CHG]
    values: number 10 150 £
    called: [hourly rate, price per hour]
    ask: [what's an hour in @, how much is @ by the hour, what would sixty minutes in @ cost]
    is: ["cost ~ an hour", "go for ~ hourly"]
    more: ["cost more per hour than #"]
    less: ["are cheaper by the hour than #"]
    most: [=cost the most per hour]
    least: [=are cheapest by the hour]
  daily:
    headings: [Day Rate, Full Day, rate_day, DAY_CHG]
    values: number 60 950 £
    called: [day rate, full day price]
    ask: [what's @ for the whole day, how much to have @ from morning to night, what does a day in @ cost]
    is: ["cost ~ a day", "go for ~ for the full day"]
    more: ["cost more per day than #"]
    less: ["are cheaper for a day than #"]
    most: [=have the highest day rate]
    least: [=are cheapest for a full day]
    total: [what would it cost to take * for a day]
  accessible:
    headings: [Accessible, Step-free, wheelchair_ok, DDA]
    values: flag
    called: [accessibility, wheelchair access]
    ask: [what's access like for @, is @ step-free or not, can a wheelchair get into @ or not]
    is: [are wheelchair accessible, are step-free]
    is_not: [have no wheelchair access]
    before: [accessible, step-free]
  contact:
    headings: [Contact, Room Owner, managed_by, Key Holder]
    values: person
    called: [contact, key holder, room owner]
    ask: [who do I ask about @, who has the key to @, who looks after @]
    is: ["are looked after by #", "are managed by #"]
absent:
  - what's the half day rate for @
  - how high is the ceiling in @
  - what's the phone number of the contact for @
  - what was @ called before
  - how big is the screen in @
  - what does @ cost at weekends
  - does @ have windows
  - who has booked @
  - when was @ last refurbished
  - what's the wifi password in @
  - which room gets used the most
  - when is @ cleaned
questions:
  - "running late, what floor is {room} | list floor"
  - "invite just says {code}. which room is that | list room"
  - "how many can I sit in {room} | list seats"
  - "{room} is locked, who has the key | list contact"
  - "What would {room} cost for the whole day? | list daily"
  - "name of the {layout} room in {building} | list room"
  - "av in {room} | list kit"
  - "street address for {building}, it's for a visitor | list address"
  - "door number of the room on level {floor} with the {kit} | list code"
  - "rooms w/ {kit} | list room"
  - "Our guest uses a wheelchair, so which {building} rooms are {accessible yes: step-free}? | list room"
  - "whats on floor {floor} | list room"
  - "I want {layout: horseshoe} or {or layout: cabaret}, options? | list room"
  - "which buildings offer a {kit: hearing loop} | list building"
  - "it began with {room starts} I think, what could it be | list room"
  - "how many rooms has {building} got | count"
  - "{seats}-seaters, how many | count"
  - "count spaces with a {kit} on level {floor} | count"
  - "How many does {contact} look after? | count"
  - "{layout} style rooms qty | count"
  - "how many {accessible yes: accessible} rooms come with {kit} | count"
  - "how many meeting rooms are there altogether | count"
  - "between {building} and {or building} how many rooms do we get | count"
  - "there's {seats >=} of us and we need seats and a {kit}, where can we go | list room"
  - "anything for £{hourly <=} an hour max | list room"
  - "leaving drinks, standing room for more than {standing >}, above floor {floor >} | list room"
  - "{room} or {or room}, which is roomier | top room by size"
  - "how many measure from {size >=} to {size <=} sqm | count"
  - "which rooms are not {accessible no: wheelchair friendly} | list room"
  - "somewhere with a {kit} but not in {building !=} | list room"
  - "bare rooms, nothing listed under {kit empty: equipment} | list room"
  - "how many have nobody as {contact empty: contact} | count"
  - "anything in {building} that isn't {layout !=: theatre} | list room"
  - "cheapest by the hour that seats at least {seats >=} | bottom room by hourly"
  - "which room has the most chairs | top room by seats"
  - "Which building has the most seats all in? | top building by sum seats"
  - "our {top} pokiest rooms by area | bottom room by size"
  - "what's the usual layout | top layout by count"
  - "highest up room with {kit} | top room by floor"
  - "total m² of meeting space in {building} | sum size"
  - "what do {layout} rooms go for per day on average | average daily"
  - "max standing crowd we can fit in a single room | max standing"
  - "how many floors of {building} have rooms on them | distinct floor"
  - "chairs on floor {floor} of {building}, all rooms combined | sum seats"
  - "has {room} got a {kit: whiteboard} | yesno"
  - "Will {seats >=} people get a seat in {room}? | yesno"
  - "is there a room under £{daily <} a day in {building} | yesno"
  - "how much more per hour is {room} vs {or room} | difference hourly"
  - "reserve {room} for me tomorrow | cannot"
  - "how noisy is {room}, in decibels | missing"
