tables: [wedding_guests, guest list, rsvp_tracker, seating plan, The Big Day]
rows: [guest/guests, invitee/invitees, person/people]
who: true
columns:
  name:
    headings: [Guest, Name, guest_name, Invitee]
    values: person
    called: [name, guest name]
    is: ["are named #", "have # on the place card"]
  side:
    headings: [Side, Invited By, whose_guest, SIDE]
    values: [Bride, Groom, Both, Bride's Parents, Groom's Parents]
    called: [side, inviter]
    ask: [whose guest is @, who wanted @ there, which half of the couple knows @]
    is: ["were invited by the #", "are on the # side"]
  relation:
    headings: [Relationship, Group, how_we_know, REL]
    values: [Close Family, Cousin, School Friend, Uni Friend=college friend, Colleague=workmate, Neighbour, Family Friend, Godparent]
    called: [relationship, connection, group]
    ask: [how do we know @, who is @ to us, where does @ fit in]
    is: ["are down as #", "are in the # group"]
  rsvp:
    headings: [RSVP, Response, rsvp_status, Reply]
    values: [Accepted=coming=attending, Declined, Maybe=undecided, Pending=awaiting reply, Evening Only]
    called: [RSVP, reply, response]
    ask: [what did @ say to the invitation, what's the word from @, where do we stand with @]
    is: ["are marked #", "have the RSVP #"]
  replied:
    headings: [Replied On, RSVP Date, reply_date, RSVP_DT]
    values: date 2024 2025
    called: [reply date, RSVP date]
    ask: [when did @ get back to us, when did we hear from @, what day did @ answer]
    is: ["replied/reply ~", "got/get back to us ~"]
    is_not: [have not replied]
    more: ["replied/reply later than #"]
    less: ["answered/answer sooner than #"]
    most: [=replied/reply last]
    least: [=replied/reply first]
  sent:
    headings: [Invite Sent, Posted, invite_date, SENT_DT]
    values: date 2024 2025
    called: [invite date, posting date]
    ask: [when did we invite @, when did the card go out to @, when did we post the invitation for @]
    is: ["were invited ~", "were sent a card ~"]
    more: ["were invited later than #"]
    less: ["were invited earlier than #"]
    most: [=were invited last]
    least: [=were invited first]
  table:
    headings: [Table, Table No, table_num, TBL]
    values: number 1 18
    called: [table, table number]
    ask: [where is @ sitting, where have we put @, where does the place card for @ go]
    is: ["sit at table #", "are on table #"]
    is_not: [have no seat yet]
    more: ["have a higher table number than #"]
    less: ["have a lower table number than #"]
    most: [=have the highest table number]
    least: [=have the lowest table number]
  meal:
    headings: [Main Course, Meal Choice, entree, MEAL]
    values: [Beef, Salmon, Roast Chicken=chicken, Mushroom Wellington, Risotto, Kids Meal]
    called: [meal choice, main course, entree]
    ask: [what is @ eating, what did @ pick for dinner, what do we serve @]
    is: ["chose/choose the #", "are having #"]
    is_not: [have not picked a meal]
  diet:
    headings: [Dietary Needs, Allergies, dietary_reqs, DIET]
    values: [Gluten Free=GF, Nut Allergy, Dairy Free, Halal, Kosher, Shellfish Allergy, Teetotal]
    many: true
    called: [dietary needs, dietary requirements]
    ask: [what does the caterer need to know about @, what can't @ eat, what food restrictions has @ got]
    is: ["are flagged #", "told/tell us #"]
    is_not: [have no dietary needs]
  kids:
    headings: [Children, Kids Attending, num_kids, CHLD]
    values: number 0 4
    called: [children, kids]
    ask: [how many little ones is @ bringing, how many kids come with @, what's the child count for @]
    is: ["are bringing ~ children", "have ~ kids in tow"]
    more: ["are bringing more kids than #"]
    less: ["are bringing fewer children than #"]
    most: [=are bringing the most children]
    least: [=are bringing the fewest kids]
    total: [how many children are * bringing]
  plus_one:
    headings: [Plus One, "+1", plus_one, Partner Invited]
    values: flag
    called: [plus-one, plus-one status]
    ask: [is @ coming alone or with someone, is @ solo or accompanied, what's the plus-one position for @]
    is: [have a plus-one, are bringing a partner]
    is_not: [are coming alone]
  from:
    headings: [Travelling From, Home Town, home_city, FROM]
    values: city
    called: [home town, city]
    ask: [where does @ live, where is @ coming from, where does @ set off from]
    is: ["live in #", "are travelling from #"]
    before: true
  gift:
    headings: [Gift Amount, Honeymoon Fund, gift_usd, GIFT]
    values: number 20 600 $
    called: [gift, gift amount, contribution]
    ask: [how much did @ give, what did @ put toward the honeymoon, how generous was @]
    is: ["gave/give ~", "chipped/chip in ~"]
    more: ["gave/give more than #"]
    less: ["gave/give less than #"]
    most: [most generous]
    least: [=gave/give the least]
    total: [how much did * give us altogether]
absent:
  - what starter did @ choose
  - what's the name of the partner @ is bringing
  - when did we send @ a thank-you card
  - how old are the children of @
  - which seat number does @ have
  - when did the save the date go to @
  - which hotel is @ staying at
  - what song did @ request
  - what's the mobile number for @
  - who is giving a speech
  - when does @ land
  - how many need the shuttle bus
questions:
  - "where did we end up seating {name} | list table"
  - "{name} - beef or fish or what | list meal"
  - "Mum's asking what {name} said to the invite | list rsvp"
  - "sorry but who even is {name}, how do we know them | list relation"
  - "writing thank yous, how much was it from {name} | list gift"
  - "dietary reqs of the {relation} on table {table} | list diet"
  - "{name} claims it never came, when did we post it | list sent"
  - "how many kids is {name} turning up with | list kids"
  - "name of the {relation} coming from {from} | list name"
  - "table {table} | list name"
  - "who's {rsvp: declined} | list name"
  - "caterer needs the tables with a {diet: nut allergy} on them | list table"
  - "{relation: cousins} the {side: groom} invited | list name"
  - "chase list = {rsvp: pending} or {or rsvp: maybe} | list name"
  - "who could car share from {from}, only those {rsvp: attending} | list name"
  - "how many have {rsvp: accepted} so far | count"
  - "{meal} numbers for the kitchen | count"
  - "how many {meal} on table {table} | count"
  - "Is it lopsided? How many did the {side: bride} invite | count"
  - "how many get a {plus_one yes: plus-one} | count"
  - "{diet: GF} guests who are {rsvp: coming}, how many | count"
  - "how many replies came in during {replied month} | count"
  - "how many {relation: workmates} made the list | count"
  - "who answered after the deadline of {replied > day} | list name"
  - "gifts of ${gift >=} and upward, who from | list name"
  - "everyone on tables {table >=} to {table <=} | list name"
  - "anyone bringing more than {kids >} children, names pls | list name"
  - "invited before {sent < month} and still {rsvp: undecided} | list name"
  - "who's {rsvp: coming} but hasn't got a {table empty: table} | list name"
  - "still no {meal empty: meal choice} from whom | list name"
  - "{relation: uni friends} not {plus_one no: bringing a partner}, for the singles table | list name"
  - "how many haven't {rsvp !=: declined} | count"
  - "on table {table} who isn't having {meal !=} | list name"
  - "who was quickest off the mark, earliest reply | bottom name by replied"
  - "which main is winning | top meal by count"
  - "which side has given more in total lol | top side by sum gift"
  - "fullest table | top table by count"
  - "{top} most generous guests | top name by gift"
  - "which table will have the most kids at it altogether | top table by sum kids"
  - "honeymoon fund so far? | sum gift"
  - "The nanny wants to know how many children the {rsvp: accepted} guests are bringing | sum kids"
  - "what did a {relation: colleague} give on average | average gift"
  - "how many tables are we using | distinct table"
  - "guests are coming from how many towns | distinct from"
  - "did we remember to put {name} on the list | yesno"
  - "is {name} allowed a {plus_one yes: plus-one} | yesno"
  - "anybody {diet: halal} at table {table}? | yesno"
  - "meal choice tally | each meal by count"
  - "what percent have {rsvp: accepted} | share"
  - "will {name} and {or name} get on if we sit them together | cannot"
