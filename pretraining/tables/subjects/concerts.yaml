tables: [concerts, gigs, tour_dates, box office report, shows_settled]
rows: [concert/concerts, gig/gigs, show/shows]
events: true
columns:
  date:
    headings: [Date, Show Date, event_dt, Night]
    values: date 2018 2025
    called: [date, show date, night]
    ask: [when was @, what night did @ happen, on which day did @ take place]
    is: ["took/take place ~", "were played ~", "happened/happen ~"]
    more: ["were later than #"]
    less: ["were earlier than #"]
    most: [latest, most recent]
    least: [earliest, first]
  headliner:
    headings: [Headliner, Artist, main_act, Top of Bill]
    values: [Arctic Foxes, Maya Lindqvist, The Slow Burners, Brass Monkey, DJ Kestrel, Ruby and the Rockets, Omar Diallo, Black Lagoon, Sister Moon, Tidal, The Wren Quartet, Fever Dream]
    twin: support
    either: ["had/have # on the bill", "featured/feature # in any slot"]
    before: true
    called: [headliner, main act, headline act]
    ask: [who topped the bill at @, who was the big name at @, who closed @]
    is: ["were headlined by #", "had/have # top of the bill"]
  support:
    headings: [Support, Opener, support_act, Special Guest]
    values: [Arctic Foxes, Maya Lindqvist, The Slow Burners, Brass Monkey, DJ Kestrel, Ruby and the Rockets, Omar Diallo, Black Lagoon, Sister Moon, Tidal, The Wren Quartet, Fever Dream]
    called: [support act, opener, warm-up]
    ask: [who opened @, who went on first at @, who warmed up the crowd at @]
    is: ["were opened by #", "had/have # supporting"]
    is_not: [had/have no support act]
  venue:
    headings: [Venue, Hall, venue_name, Room]
    values: [The Roundhouse, Paradiso, Corn Exchange, Civic Arena, Blue Room, Olympia, Victoria Park, The Fillmore, Old Fruitmarket, Dockside Warehouse]
    before: true
    called: [venue, hall, place]
    ask: [where was @ held, which stage was @ on, what building hosted @]
    is: ["were at #", "were held at #", "were staged at #"]
  city:
    headings: [City, Town, Market, venue_city]
    values: city
    belongs: venue
    before: true
    called: [city, town, market]
    ask: [what town was @ in, which city hosted @, where did fans travel to for @]
    is: ["were in #", "took/take place in #"]
  capacity:
    headings: [Capacity, Cap., venue_cap, Max Occupancy]
    values: number 200 20000
    belongs: venue
    called: [capacity, cap, room size]
    ask: [how many could fit in at @, how big was the room for @, how many does the venue of @ hold]
    is: ["had/have a capacity of ~", "were in rooms holding ~"]
    more: ["were in a bigger room than #"]
    less: ["were in a smaller room than #"]
    most: [=were in the biggest room]
    least: [=were in the smallest room]
  promoter:
    headings: [Promoter, Presented By, promo_co]
    values: company
    called: [promoter, organiser]
    ask: [who put on @, who organised @, which company was behind @]
    is: ["were promoted by #", "were put on by #"]
  sold:
    headings: [Tickets Sold, Paid, tix_sold, Sold]
    values: number 60 18000
    called: [tickets sold, ticket sales, paid attendance]
    ask: [how many paid to get into @, how well did @ sell, how many seats went for @]
    is: ["sold/sell ~ tickets", "had/have ~ paying fans"]
    more: ["sold/sell better than #"]
    less: ["sold/sell fewer tickets than #"]
    most: [best selling, =shifted/shift the most tickets]
    least: [worst selling]
    total: [how many tickets did * sell, how many people paid to see *]
  comps:
    headings: [Comps, Guest List, comp_tix, Free Tickets]
    values: number 0 250
    called: [comps, guest list, freebies]
    ask: [how many got into @ free, how many tickets were given away for @, how long was the guest list at @]
    is: ["had/have ~ comps", "gave/give away ~ tickets"]
    more: ["had/have more freebies than #"]
    less: ["had/have a shorter guest list than #"]
    most: [=had/have the longest guest list]
    least: [=had/have the fewest comps]
    total: [how many free tickets went out for *]
  price:
    headings: [Ticket Price, Face Value, tkt_price, Price (€)]
    values: number 8.00 140.00 €
    called: [ticket price, face value, price]
    ask: [how much was it to get into @, what did a ticket to @ cost, what did fans pay for @]
    is: ["cost/cost ~ a ticket", "were priced ~"]
    more: ["were dearer than #"]
    less: ["were cheaper to get into than #"]
    most: [most expensive, priciest]
    least: [cheapest]
  fee:
    headings: [Artist Fee, Guarantee, gtee_amt, Fee (€)]
    values: number 300 250000 €
    called: [artist fee, guarantee, fee]
    ask: [what was the band paid for @, how much did the act get for @, what did booking @ cost]
    is: ["paid/pay the act ~", "had/have a guarantee of ~"]
    more: ["paid/pay the band more than #"]
    less: ["had/have a lower fee than #"]
    most: [best paid, =had/have the biggest guarantee]
    least: [worst paid]
    total: [how much went to the artists for *, what did the guarantees for * total]
  outdoor:
    headings: [Outdoor, open_air, isOutdoor]
    values: flag
    before: [outdoor, open-air]
    called: [outdoor flag, open-air status]
    ask: [was @ indoors or out, was @ under a roof or in the open, was @ open-air or not]
    is: [were outdoors, were held in the open air]
    is_not: [were indoors]
absent:
  - what time did doors open for @
  - when did tickets go on sale for @
  - what was the VIP price for @
  - how many tickets were refunded for @
  - what was the booking charge on tickets for @
  - what is the street address of the venue for @
  - what was on the setlist at @
  - how much merch was sold at @
  - who did the sound at @
  - which gig had the best bar takings
  - how many security staff worked @
  - was @ filmed
questions:
  - "who opened for {headliner} in {city} | list support"
  - "when did {headliner} headline {venue} | list date"
  - "{date day} headliner | list headliner"
  - "What were tickets going for when {headliner} topped the bill on {date day}? | list price"
  - "cap at {venue} | list capacity"
  - "which town is {venue} in | list city"
  - "Accounts are querying the {date day} show at {venue}. What was the guarantee? | list fee"
  - "how many tix did the {date day} gig sell | list sold"
  - "promoter for the night {support} supported {headliner} | list promoter"
  - "every date {headliner either} was on the bill, headlining or supporting | list date"
  - "who has headlined {venue} | list headliner"
  - "{headliner} {date year} tour, cities | list city"
  - "Which venues does {promoter} use? | list venue"
  - "main acts at the {outdoor yes: open-air} shows | list headliner"
  - "gig dates in {city} or {or city} pls | list date"
  - "how many nights has {headliner} headlined | count"
  - "gigs in {date month}, how many? | count"
  - "How many times has {support} been the warm-up? | count"
  - "how many shows did {promoter} put on at {venue} | count"
  - "count of {outdoor yes: outdoor} concerts in {date year} | count"
  - "how many gigs has {headliner either} played in either slot | count"
  - "number of shows selling {sold >=}+ | count"
  - "how many {city} concerts were there after {date > month} | count"
  - "who could you see headline for less than €{price <} | list headliner"
  - "venues holding between {capacity >=} and {capacity <=} | list venue"
  - "Flops: fee above {fee >}, tickets sold below {sold <}. Give me the dates. | list date"
  - "which nights had more than {comps >} on the guest list | list date"
  - "headliners from {date >= day} until {date <= day} | list headliner"
  - "dates where there was no {support empty: opener} | list date"
  - "where has {headliner} headlined apart from {city !=}, which towns | list city"
  - "how many in {date monthname} weren't {outdoor no: outdoors} | count"
  - "tickets sold at {venue} not counting {promoter !=} shows | sum sold"
  - "how many gigs have nothing under {promoter empty: promoter} | count"
  - "which headliner got the fattest fee for a single night | top headliner by fee"
  - "busiest venue by number of gigs | top venue by count"
  - "where was {headliner}'s most recent show, the venue | top venue by date"
  - "top {top} cities for total ticket sales | top city by sum sold"
  - "Who gets booked as support most often? | top support by count"
  - "date of the worst selling night of {date year} | bottom date by sold"
  - "what have we paid {headliner} in fees all told | sum fee"
  - "avg face value in {city} | average price"
  - "how many different acts have headlined at {venue} | distinct headliner"
  - "freebies handed out in {date year} | sum comps"
  - "record ticket sales for one night at {venue} | max sold"
  - "has {headliner} ever headlined in {city} | yesno"
  - "was anything on at {venue} on {date day} | yesno"
  - "did {support} ever open an {outdoor yes: outdoor} show | yesno"
  - "tickets sold by promoter | each promoter by sum sold"
  - "what percent of gigs had a {support filled: support act} | share"
  - "who's playing next weekend | cannot"
