tables: [reviews, product_reviews, Customer Feedback, amazon_reviews_2023, ratings_export]
rows: [review/reviews, write-up/write-ups, post/posts, piece of feedback/pieces of feedback, testimonial/testimonials]
events: true
columns:
  review:
    headings: [Review ID, review_id, Id, feedbackRef]
    values: code RV999999
    called: [review id, reference, review number]
    ask: [what is @ logged as, which reference goes with @, what number does @ have, what is @ filed under]
    is: ["are logged as #", "have the reference #", "are numbered #"]
  author:
    headings: [Reviewer, reviewerName, ProfileName, Customer, reviews.username]
    values: person
    called: [reviewer, author, customer, writer]
    ask: [who wrote @, who left @, who is @ from, who posted @]
    is: ["were written by #", "were left by #", "came/come from #"]
  country:
    headings: [Reviewer Country, user_location, Country, geo]
    values: country
    belongs: author
    called: [country, reviewer country, location]
    ask: [where is the writer of @ from, where does the customer behind @ live, where was @ written, what part of the world is @ from]
    is: ["were written in #", "are from customers in #", "were left by someone in #"]
  product:
    headings: [Product, product_title, Item Reviewed, ProductName]
    values: [Kettle, Air Fryer, Blender, Desk Lamp, Backpack, Yoga Mat, Headphones, Coffee Grinder, Mattress, Toaster, Webcam, Electric Toothbrush, Rain Jacket, Robot Vacuum=hoover]
    before: true
    called: [product, item, purchase]
    ask: [what is @ about, what did the writer of @ buy, which item does @ cover, what is being reviewed in @]
    is: ["are about the #", "are for the #", "cover the #"]
  brand:
    headings: [Brand, manufacturer, Make, brand_name]
    values: company
    belongs: product
    before: true
    called: [brand, maker, manufacturer]
    ask: [who makes the item in @, whose product is @ about, what make is reviewed in @, which company is @ about]
    is: ["are about something made by #", "are for # products", "concern goods from #"]
  stars:
    headings: [Rating, Stars, overall, star_rating, reviews.rating]
    values: number 1 5
    called: [rating, stars, score, star rating]
    ask: [how many stars did @ give, what score does @ give, what did they give it in @, what mark was awarded in @]
    is: ["gave/give ~ stars", "have ~ stars", "rated/rate it ~"]
    more: ["gave/give more stars than #"]
    less: ["gave/give fewer stars than #"]
    most: [best, highest rated, =gave/give the most stars]
    least: [worst, harshest, =gave/give the fewest stars]
  text:
    headings: [Review Text, reviewText, Comment, body, "Tell us what you thought"]
    values: notes
    called: [review text, comment, wording, text]
    ask: [what does @ say, what did they write in @, how does @ read, what was said in @]
    is: ["say #", "read #", "are worded #"]
    is_not: [have no comment, have no text]
  topic:
    headings: [Tags, topics, Aspects Mentioned, issue_tags]
    values: [Price, Quality, Shipping, Packaging, Noise, Battery Life, Sizing, Customer Service, Instructions, Durability]
    many: true
    called: [tags, topics, themes]
    ask: [what does @ bring up, which points does @ touch on, what is @ tagged with, what issues come up in @]
    is: ["bring up #", "talk about #", "are tagged #", "touch on #"]
  tone:
    headings: [Sentiment, tone, sentiment_label, Feedback Type]
    values: [Positive=compliment=happy, Negative=complaint=unhappy, Neutral, Mixed, Suggestion]
    before: true
    called: [sentiment, tone, mood]
    ask: [how does @ come across, how did the writer of @ feel, what mood is @ in, how does @ sound]
    is: ["are #", "sound #", "come across as #"]
  site:
    headings: [Source, Platform, channel, Review Site]
    values: [Amazon, Trustpilot, Google, Facebook, eBay, Own Website=our site, Yelp]
    before: true
    called: [source, platform, site, channel]
    ask: [where was @ posted, where did @ appear, where can I find @, which website is @ on]
    is: ["were posted on #", "appeared/appear on #", "came/come in through #"]
  posted:
    headings: [Review Date, Date, reviewTime, posted_at, reviews.date]
    values: date 2019 2025
    called: [review date, date posted, date]
    ask: [when was @ written, when did @ go up, when was @ left, when did @ come in]
    is: ["were written ~", "went/go up ~", "were left ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, latest]
    least: [oldest, earliest]
  bought:
    headings: [Purchase Date, order_date, Bought On, dateOfPurchase]
    values: date 2018 2025
    called: [purchase date, order date, date bought]
    ask: [when did the writer of @ buy it, when was the item in @ ordered, when was the sale behind @, since when has the author of @ owned it]
    is: ["are about something bought ~", "follow an order placed ~", "are from people who bought ~"]
    more: ["are about something bought later than #"]
    less: ["are about something bought earlier than #"]
    most: [=follow the latest purchase]
    least: [=follow the earliest purchase]
  replied:
    headings: [Reply Date, responded_on, Seller Response Date, repliedAt]
    values: date 2019 2025
    called: [reply date, response date, date answered]
    ask: [when did we answer @, when did we get back to them on @, when did we respond to @, what day did we write back about @]
    is: ["were answered ~", "got/get a reply ~", "were responded to ~"]
    is_not: [are unanswered, are awaiting a reply, got/get no response]
    more: ["were answered later than #"]
    less: ["were answered earlier than #"]
    most: [most recently answered]
    least: [=were answered first]
  up:
    headings: [Helpful Votes, thumbsUpCount, helpful_yes, Upvotes]
    values: number 0 480
    called: [helpful votes, upvotes, likes, thumbs up]
    ask: [how many people found @ useful, how many liked @, how many thumbs up did @ get, how many readers did @ help]
    is: ["got/get ~ likes", "helped/help ~ people", "have ~ thumbs up"]
    more: ["got/get more likes than #"]
    less: ["got/get fewer likes than #"]
    most: [most helpful, most liked]
    least: [least liked]
    total: [how many likes did * get in all]
  down:
    headings: [Unhelpful Votes, thumbsDownCount, helpful_no, Downvotes]
    values: number 0 90
    called: [unhelpful votes, downvotes, dislikes, thumbs down]
    ask: [how many people found @ useless, how many disliked @, how many thumbs down did @ get, how many voted against @]
    is: ["got/get ~ dislikes", "were voted down ~ times", "have ~ thumbs down"]
    more: ["got/get more dislikes than #"]
    less: ["got/get fewer dislikes than #"]
    most: [most disliked, most downvoted]
    least: [least downvoted]
    total: [how many dislikes did * get in all]
  verified:
    headings: [Verified Purchase, verified, "Confirmed buyer?", isVerified]
    values: flag
    before: [verified]
    called: [verified status, verification, verified badge]
    is: [are verified, come from confirmed buyers, have the verified badge]
    is_not: [are unverified]
absent:
  - how many photos are attached to @
  - who replied to @
  - what did our reply to @ say
  - how many times was @ viewed
  - when was @ edited
  - what did the writer of @ pay
  - how old is the person who wrote @
  - what language is @ in
  - did the customer behind @ get a refund
  - which product has sold the most units
questions:
  - "how many stars did {author} give the {product} | list stars"
  - "read me {review} | list text"
  - "who left {review}? | list author"
  - "when did we get back to {author} about the {product} | list replied"
  - "how many likes has {review} got | list up"
  - "who makes the {product} | list brand"
  - "{author} wants their post taken down, which site is it on? | list site"
  - "purchase date behind {review} | list bought"
  - "what are people saying about the {product} | list text"
  - "which items got {tone: complaints} about {topic} | list product"
  - "Get me the names of everyone who gave {stars} stars on {site}. | list author"
  - "what has {author} reviewed | list product"
  - "for the newsletter: comments from {verified yes: verified} buyers in {country} | list text"
  - "ids of posts on {site} or {or site} | list review"
  - "how many reviews does the {product} have | count"
  - "how many {stars} star reviews | count"
  - "{tone: complaints} in {posted month}, how many | count"
  - "number of write-ups that bring up {topic} | count"
  - "how many {tone: compliments} has {brand} had on {site} | count"
  - "how many did we answer on {replied day} | count"
  - "count posts that has a {text filled: comment} filled in | count"
  - "reviews per platform | each site by count"
  - "who gave the {product} fewer than {stars <} stars | list author"
  - "posts with over {up >} thumbs up and at most {down <=} thumbs down | list review"
  - "how many came in from {posted >= month} to {posted <= month} | count"
  - "comments from people who bought before {bought < year} | list text"
  - "which {tone: complaints} are still {replied empty: unanswered} | list review"
  - "how many {stars} star ones aren't {verified no: verified} | count"
  - "average stars for the {product}, ignoring {site !=} | average stars"
  - "who left the {text empty: comment} blank | list author"
  - "number of reviews from anywhere but {country !=} | count"
  - "best rated product on average | top product by average stars"
  - "what's the lowest score the {product} has had | min stars"
  - "which item gets the most {tone: complaints} | top product by count"
  - "text of the {top} most helpful reviews | top text by up"
  - "who wrote the most disliked post on {site} | top author by down"
  - "oldest review we haven't {replied empty: replied to} | bottom review by posted"
  - "how many likes has {author} collected in total | sum up"
  - "how does {brand} score on average in reviews from {posted year} | average stars"
  - "how many different products got {tone: negative} feedback | distinct product"
  - "what % are {tone: positive} | share"
  - "has {author} ever reviewed the {product} | yesno"
  - "is {review} from a {verified yes: confirmed buyer} | yesno"
  - "does anyone bring up {topic} about the {product}? | yesno"
  - "why do people hate the {product} | cannot"
