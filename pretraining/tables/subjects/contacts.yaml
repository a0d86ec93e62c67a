tables: [contacts, address book, contacts_export, rolodex, my network]
rows: [contact/contacts, person/people, connection/connections]
who: true
columns:
  given:
    headings: [First Name, Given Name, firstName, fname]
    values: given
    called: [first name, given name]
    is: ["go by #", "have the given name #"]
  family:
    headings: [Last Name, Family Name, lastName, lname]
    values: family
    called: [last name, surname]
    is: ["have the last name #", "are surnamed #"]
  company:
    headings: [Company, Organization, org_name, Employer, ACCT]
    values: company
    called: [company, employer, organisation, firm]
    ask: [where does @ work, who is @ with, which outfit is @ at]
    is: ["work at #", "are with #", "work for #"]
    before: true
  title:
    headings: [Job Title, Position, jobTitle, ROLE]
    values: [Buyer, Founder, Solicitor=lawyer, Architect, Sales Director, Journalist, Consultant, Office Manager, Photographer, CFO, Plumber]
    called: [job title, position, job]
    ask: [what does @ do for a living, what line of work is @ in, what's on the business card of @]
    is: ["work as a #", "have the title #"]
  mobile:
    headings: [Mobile, Cell, mobile_phone, TEL_MOB]
    values: phone
    called: [mobile, cell, mobile number]
    ask: [what number do I text @ on, how do I reach @ on the go, where do I WhatsApp @]
    is: ["have the mobile #", "take texts on #"]
    is_not: [have no mobile]
  work_phone:
    headings: [Work Phone, Office Tel, businessPhone, TEL_WRK]
    values: phone
    called: [work phone, office number, direct line]
    ask: [how do I get @ at their desk, what do I dial for @ at the office, what's the business line for @]
    is: ["have the office number #", "answer # at work"]
  email:
    headings: [Email, E-mail 1, emailAddress, MAIL]
    values: email
    called: [email, email address, e-mail]
    ask: [where do I drop @ a line, what do I put in the To box for @, how do I cc @]
    is: ["write from #", "use the email #"]
  street:
    headings: [Street, Home Address, addr_line1, homeStreet]
    values: address
    called: [street address, home address]
    ask: [where do I send a card to @, what do I write on the envelope for @, which street is @ on]
    is: ["live at #", "get post at #"]
  city:
    headings: [Home City, Lives In, home_town, CITY]
    values: city
    twin: met_in
    either: ["live in or were met in #", "have some link to #"]
    called: [city, home city, town]
    ask: [which town does @ live in, where is home for @, what city is @ in these days]
    is: ["live in #", "are based in #"]
    before: true
  met_in:
    headings: [Met In, Where We Met, met_city, metAt]
    values: city
    called: [meeting place, place we met]
    ask: [where did I meet @, where did I first run into @, where do I know @ from]
    is: ["met/meet me in #", "were introduced to me in #"]
  tags:
    headings: [Labels, Tags, groups, CATEGORIES]
    values: [Client, Friend, Investor, Press, Book Club, Alumni, Christmas Card, Supplier, Neighbour]
    many: true
    called: [labels, tags, groups]
    ask: [which lists is @ on, how have I filed @, what circles is @ in]
    is: ["are tagged #", "are on the # list"]
  birthday:
    headings: [Birthday, Date of Birth, dob, BDAY]
    values: date 1950 2003
    called: [birthday, date of birth]
    ask: [when was @ born, when do I wish @ many happy returns, when is the big day for @]
    is: ["were born ~", "have a birth date ~"]
    more: ["were born later than #"]
    less: ["were born earlier than #"]
    most: [youngest]
    least: [oldest]
  last:
    headings: [Last Contacted, Last Spoke, last_touch, lastContactDt]
    values: date 2020 2025
    called: [last contact, date last contacted]
    ask: [when did I last speak to @, when were @ and I last in touch, when did I last catch up with @]
    is: ["were last contacted ~", "had/have their last word from me ~"]
    more: ["were contacted more recently than #"]
    less: ["were last contacted earlier than #"]
    most: [most recently contacted]
    least: [most neglected]
  calls:
    headings: [Times Contacted, Interactions, contact_count, N_TOUCH]
    values: number 0 140
    called: [interactions, times contacted]
    ask: [how often have I been in touch with @, how many times have I reached out to @, how much contact have I had with @]
    is: ["have been contacted ~ times", "have ~ interactions"]
    more: ["hear from me more than #"]
    less: ["hear from me less than #"]
    most: [most contacted]
    least: [least contacted]
    total: [how many times have I contacted * in all]
  starred:
    headings: [Starred, Favourite, is_fav, VIP]
    values: flag
    called: [star, favourite status]
    ask: [is @ starred or unstarred, is @ a favourite or an ordinary contact, what's the favourite setting on @]
    is: [are starred, are in my favourites]
    is_not: [have no star]
    before: [starred, favourite]
absent:
  - what's the fax number for @
  - what is the home landline of @
  - what's the office address of @
  - where did @ work before
  - when did I first meet @
  - when is the wedding anniversary of @
  - what's the postcode for @
  - what is the LinkedIn of @
  - who is @ married to
  - what languages does @ speak
  - who introduced me to @
  - what's the middle name of @
questions:
  - "{given} {family} cell | list mobile"
  - "mobile's going to voicemail, got an office number for {given} {family}? | list work_phone"
  - "who's calling me from mobile {mobile} | list given"
  - "email of {given} at {company} | list email"
  - "Blanking on a surname. {given}, the {title}? | list family"
  - "where on earth did I meet {given} {family} | list met_in"
  - "bday {given} | list birthday"
  - "posting a parcel to {given} {family}, street address please | list street"
  - "which firm is the {title} I met in {met_in} with | list company"
  - "who do I know at {company} | list given"
  - "passing through {city} soon, which {tags: friends} live there | list given"
  - "{birthday monthname} birthdays | list given"
  - "grab the emails of everyone tagged {tags} | list email"
  - "surname began with {family starts} I think | list given"
  - "people who either live in {city either} or who I met there | list given"
  - "how many {tags: christmas card} people, I'm buying stamps | count"
  - "contacts in {city}: total | count"
  - "how many have I {starred yes: starred} | count"
  - "how many {title: journalists} am I connected to | count"
  - "how many people did I pick up in {met_in} who are now {tags: clients} | count"
  - "number of entries with the last name {family} | count"
  - "how many was I last in touch with in {last year} | count"
  - "how many at {company} have a {mobile filled: mobile} saved | count"
  - "{tags: investors} I last spoke to before {last < month} | list given"
  - "born {birthday >= year} through {birthday <= year} | list given"
  - "cleaning up - who have I contacted fewer than {calls <} times | list given"
  - "who've I caught up with since {last >= day} | list given"
  - "{starred yes: favourites} with more than {calls >} interactions | list given"
  - "entries missing an {email empty: email} | list given"
  - "{tags: clients} that don't live in {city !=} | list given"
  - "how many have neither a {mobile empty: mobile} nor a {work_phone empty: work phone} | count"
  - "who at {company} isn't {starred no: a favourite} | list given"
  - "{title: architects}, skipping anybody from {company !=} | list given"
  - "who do I talk to the most | top given by calls"
  - "which {tags: friend} have I gone longest without contacting | bottom given by last"
  - "company where I know the most people | top company by count"
  - "last {top} people I was in touch with | top given by last"
  - "most frequent first name in my phone | top given by count"
  - "who was born first, {given} or {or given} | bottom given by birthday"
  - "across {company} how many interactions have I logged | sum calls"
  - "my network spans how many companies | distinct company"
  - "on average how many times have I contacted a {tags: client} | average calls"
  - "how many cities do my {tags: alumni} contacts live in | distinct city"
  - "highest interaction count for anybody in {city} | max calls"
  - "do I know a {title} in {city} | yesno"
  - "is {email} already in here | yesno"
  - "{given} {family} is at {company} isn't that right | yesno"
  - "contacts by city, with counts | each city by count"
  - "what's {given} {family}'s instagram | missing"
  - "text {given} that I'm running late | cannot"
