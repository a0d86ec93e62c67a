tables: [films, movies, box_office, watchlist export, film catalogue]
rows: [film/films, movie/movies, picture/pictures, release/releases]
columns:
  title:
    headings: [Title, Film, movie_title, primaryTitle, Movie Name]
    values: title
    called: [title, name, film title]
    is: ["are called #", "are titled #"]
  id:
    headings: [Film ID, tconst, movie_id, Cat. No.]
    values: code FM99999
    called: [id, catalogue number, film code]
    ask: [what is @ filed under, which reference does @ have, what code do I quote for @]
    is: ["have the id #", "are filed under #"]
  director:
    headings: [Director, Directed By, dir_name, Dir.]
    values: person
    twin: writer
    either: ["were written or directed by #", "have # as writer or director"]
    called: [director, filmmaker]
    ask: [who made @, who was behind the camera on @, who helmed @, who directed @]
    is: ["were directed by #", "were made by #", "have # in the director's chair"]
  writer:
    headings: [Writer, Screenplay, written_by, scrWriter]
    values: person
    called: [writer, screenwriter, scriptwriter]
    ask: [who wrote @, whose script is @, who penned @]
    is: ["were written by #", "have a script by #"]
    is_not: [credit no writer]
  genres:
    headings: [Genres, Genre, genre_list, Category]
    values: [Drama, Comedy, Science Fiction=sci-fi, Horror, Thriller, Romance=romantic, Animation=animated=cartoon, Documentary, Western, Film Noir, Action, Musical]
    many: true
    before: true
    called: [genre, genres, category]
    ask: [what kind of film is @, what sort of movie is @, how would @ be categorised]
    is: ["are tagged #", "count as #", "fall under #"]
  studio:
    headings: [Studio, Production Company, prod_co, studioName]
    values: [Warner Bros.=Warner, Universal, Paramount, A24, Studio Ghibli=Ghibli, Lionsgate, Pathé, Working Title, Columbia Pictures=Columbia, Toho]
    before: true
    called: [studio, production company, production house]
    ask: [which company produced @, who bankrolled @, what outfit is behind @]
    is: ["were produced by #", "come from #", "came/come out of #"]
  released:
    headings: [Release Date, Released, rel_dt, Opening Day, premiere]
    values: date 1975 2025
    called: [release date, opening date, premiere]
    ask: [when did @ come out, when did @ hit cinemas, what day did @ open]
    is: ["came/come out ~", "were released ~", "opened/open ~", "hit/hit theaters ~"]
    more: ["are newer than #", "came/come out later than #"]
    less: ["are older than #"]
    most: [newest, latest, =came/come out last]
    least: [oldest, earliest]
  runtime:
    headings: [Runtime, Length (min), runtimeMinutes, Mins, Duration]
    values: number 68 205 min
    called: [runtime, running time, length]
    ask: [how long is @, how many minutes does @ last, how long would it take to watch @]
    is: ["run ~ minutes", "last ~ mins", "clock in at ~ minutes"]
    more: ["are longer than #", "run longer than #"]
    less: ["are shorter than #"]
    most: [longest, lengthiest]
    least: [shortest]
    total: [how long would it take to watch all *, how many minutes do * add up to]
  budget:
    headings: [Budget, Budget ($M), prod_budget_musd, Production Cost]
    values: number 0.5 280.0
    called: [budget, production cost]
    ask: [what did @ cost to make, how much was spent on @, how expensive was @]
    is: ["cost/cost ~ million to make", "had/have a budget of ~", "were made for ~ million"]
    more: ["were more expensive than #"]
    less: ["were cheaper to make than #"]
    most: [most expensive, costliest, biggest budget]
    least: [cheapest, lowest budget]
    total: [how much was spent making *, what did * cost altogether]
  gross:
    headings: [Worldwide Gross, Box Office ($M), ww_gross, Takings, revenue]
    values: number 0.1 1400.0
    called: [gross, box office, takings, revenue]
    ask: [how much did @ make, what did @ take at the tills, how much money did @ bring in]
    is: ["grossed/gross ~ million", "took/take ~ at the box office", "earned/earn ~ million"]
    more: ["made/make more money than #"]
    less: ["took/take less than #"]
    most: [highest grossing, =made/make the most money]
    least: [lowest grossing, =earned/earn the least]
    total: [how much did * rake in, what did * take between them]
  critics:
    headings: [Critic Score, Metascore, critics_pct, Press Rating]
    values: number 8 100
    called: [critic score, metascore, press rating]
    ask: [how was @ reviewed, what did the press give @, how did @ go down with reviewers]
    is: ["got/get ~ from the critics", "have a metascore of ~"]
    more: ["were better reviewed than #"]
    less: ["got/get worse reviews than #"]
    most: [best reviewed, most acclaimed]
    least: [worst reviewed, most panned]
  audience:
    headings: [Audience Score, User Rating, usr_avg, Viewer Rating]
    values: number 2.0 9.4
    called: [audience score, user rating, viewer rating]
    ask: [what do viewers give @, how much did the public like @, how do fans rate @]
    is: ["are rated ~ by viewers", "have a user rating of ~"]
    more: ["are better liked by audiences than #"]
    less: ["score lower with viewers than #"]
    most: [=are best loved by audiences, =score highest with viewers]
    least: [=are least liked by the public]
  cert:
    headings: [Certificate, MPAA, age_rating, Rated]
    values: [G, PG, PG-13, R, NC-17, Unrated]
    before: true
    called: [certificate, age rating, classification]
    ask: [what ages is @ suitable for, how did the censors class @, what was @ certified as]
    is: ["are certified #", "carry a # certificate"]
  sequel:
    headings: [Sequel, is_sequel, "Sequel?"]
    values: flag
    called: [sequel flag, sequel status]
    ask: [is @ a sequel or an original, does @ follow on from another film or stand alone, what is the sequel status of @]
    is: [are sequels, follow on from an earlier film]
    is_not: [are not sequels]
absent:
  - who stars in @
  - who composed the score for @
  - what did @ take on its opening weekend
  - what was the marketing budget for @
  - when did @ come out on DVD
  - who edited @
  - where was @ shot
  - which film won the most Oscars
  - what did @ gross in China
  - how old is the director of @
  - which streaming service has @
  - what language is @ in
questions:
  - "who directed {title} | list director"
  - "{title} runtime | list runtime"
  - "Settling a pub argument here: when did {title} actually come out? | list released"
  - "what did the critics make of {title}, score-wise | list critics"
  - "that {genres} thing {director} did, what's it called | list title"
  - "box office for the {studio} film from {released year} pls | list gross"
  - "pull up the name that goes with {id} | list title"
  - "Thinking of showing {title} to the kids. What certificate is it? | list cert"
  - "script credit on {title}? | list writer"
  - "{director} filmography | list title"
  - "Give me some {genres: sci-fi} to watch | list title"
  - "everything {director either} either wrote or directed | list title"
  - "which {studio} pictures are {sequel yes: sequels} | list title"
  - "films with {title contains} somewhere in the name | list title"
  - "Which directors have worked for {studio} or {or studio}? | list director"
  - "how many {genres: comedies} have we got | count"
  - "# of releases in {released year} | count"
  - "How many movies has {writer} scripted? | count"
  - "count {cert} rated {genres} films | count"
  - "for the season brochure I need the number of {studio} titles since {released >= year} | count"
  - "how many broke {gross >} million at the box office | count"
  - "how many films opened in {released monthname}, any year | count"
  - "{sequel yes: sequels} with a metascore above {critics >} - how many | count"
  - "I've only got {runtime <=} minutes, what fits? | list title"
  - "made for under ${budget <}m but grossed over ${gross >}m | list title"
  - "which is longer, {title} or {or title} | top title by runtime"
  - "show movies from {released >= year} through {released <= year} | list title"
  - "viewers gave it {audience >=} or better, critics below {critics <}. Which films? | list title"
  - "anything by {director} that's not {genres !=} | list title"
  - "films missing a {writer empty: screenwriter} | list title"
  - "How many {genres: cartoons} aren't {sequel no: sequels}? | count"
  - "leaving {studio !=} aside, what's the combined gross | sum gross"
  - "no {cert !=} films please, and shorter than {runtime <} min | list title"
  - "biggest earner of {released year} | top title by gross"
  - "Who directed the most expensive film ever made? | top director by budget"
  - "most prolific screenwriter | top writer by count"
  - "top {top} {genres} movies by audience score | top title by audience"
  - "which studio gets the worst reviews on average | bottom studio by average critics"
  - "what was {director}'s debut | bottom title by released"
  - "avg length of a {genres} film | average runtime"
  - "How much has {studio} sunk into production overall? | sum budget"
  - "lowest metascore {director} ever got | min critics"
  - "how many different directors are represented | distinct director"
  - "median takings for {cert} films | median gross"
  - "is {title} a {sequel yes: sequel} | yesno"
  - "Did {director} ever make a {genres: western}? | yesno"
  - "is there anything from {studio} running past {runtime >} minutes | yesno"
  - "by how much did {title} outgross {or title} | difference gross"
  - "revenue per studio | each studio by sum gross"
  - "which {genres} films were shot in New Zealand | missing"
