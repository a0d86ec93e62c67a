tables: [books, reading_list, backlist, goodreads_export, Title Master]
rows: [book/books, title/titles, volume/volumes]
columns:
  title:
    headings: [Title, Book, book_title, Work]
    values: title
    called: [title, name, book name]
    is: ["are entitled #", "are called #"]
  isbn:
    headings: [ISBN, isbn13, EAN, ISBN-13]
    values: code 978-9-999-99999-9
    called: [isbn, ean, barcode]
    ask: [what number do I order @ with, what is on the barcode of @, which identifier does @ have]
    is: ["have the isbn #", "scan as #"]
  author:
    headings: [Author, Writer, author_name, By, AUTH1]
    values: person
    twin: translator
    either: ["were written or translated by #", "credit # as author or translator"]
    called: [author, writer]
    ask: [who wrote @, who is @ by, whose work is @, who penned @]
    is: ["are by #", "were written by #", "come from the pen of #"]
  translator:
    headings: [Translator, Translated By, trans_name]
    values: person
    called: [translator, translation credit]
    ask: [who put @ into English, who did the translation of @, whose English version is @]
    is: ["were translated by #", "were put into English by #"]
    is_not: [have no translator]
  language:
    headings: [Original Language, orig_lang, Source Lang]
    values: [English, French, Spanish, Japanese, Russian, German, Swedish, Arabic, Brazilian Portuguese, Korean]
    before: true
    called: [original language, language, source language]
    ask: [what was @ first written in, which tongue is the original of @ in, what language did @ start out in]
    is: ["were written in #", "were originally in #"]
  publisher:
    headings: [Publisher, Imprint, pub_house, Publ.]
    values: [Penguin, Faber & Faber=Faber, Bloomsbury, Vintage, Oxford University Press=OUP, HarperCollins, Picador, Tor, Canongate, Virago]
    before: true
    called: [publisher, imprint, publishing house]
    ask: [who brought out @, which house does @, who publishes @]
    is: ["are published by #", "come from #", "appeared/appear with #"]
  city:
    headings: [Publisher City, Place of Publication, pub_place]
    values: city
    belongs: publisher
    called: [place of publication, publisher's city]
    ask: [where was @ published, where is the publisher of @ based, what place do I cite for @]
    is: ["were published in #", "have a publisher based in #"]
  subjects:
    headings: [Subjects, Shelves, tags, BISAC]
    values: [Crime, History, Fantasy, Biography=biog, Poetry, Travel, Popular Science, Cookery=cooking, Young Adult=YA, Philosophy, Self-Help, Literary Fiction]
    many: true
    before: true
    called: [subjects, genres, tags]
    ask: [what sort of book is @, which sections does @ go in, what is @ tagged with]
    is: ["are shelved under #", "are tagged #", "count as #"]
  year:
    headings: [Published, Pub Year, year_published, Year]
    values: year 1890 2025
    called: [publication year, year, pub date]
    ask: [when did @ appear, when was @ first printed, what year is @ from]
    is: ["were published ~", "appeared/appear ~", "came/come out ~"]
    more: ["are more recent than #"]
    less: ["were published earlier than #"]
    most: [newest, latest]
    least: [oldest, earliest]
  pages:
    headings: [Pages, Extent, num_pages, pp]
    values: number 48 1250
    called: [page count, length, extent]
    ask: [how long is @, how thick is @, how big a read is @]
    is: ["have ~ pages", "run to ~ pages", "are ~ pages long"]
    more: ["are longer than #", "are thicker than #"]
    less: ["are shorter than #"]
    most: [longest, thickest, fattest]
    least: [shortest, slimmest]
    total: [how many pages do * come to, how much reading is there in *]
  hardback:
    headings: [Hardback Price, hb_price, HC RRP, Cloth (£)]
    values: number 12.00 45.00 £
    called: [hardback price, hardcover price]
    ask: [how much is @ in hardback, what does the hardcover of @ cost, what would I pay for a clothbound @]
    is: ["cost ~ in hardback", "sell for ~ in hardcover"]
    more: ["cost more in hardback than #"]
    less: ["are cheaper in hardcover than #"]
    most: [=cost the most in hardback]
    least: [=are cheapest in hardback]
    total: [what would * cost in hardback all together]
  paperback:
    headings: [Paperback Price, pb_price, PB RRP, Softcover (£)]
    values: number 4.00 19.00 £
    called: [paperback price, softcover price]
    ask: [how much is @ in paperback, what does the softcover of @ go for, what do you charge for a paperback @]
    is: ["cost ~ in paperback", "go for ~ in softcover"]
    is_not: [have no paperback price]
    more: ["are dearer in paperback than #"]
    less: ["cost less in paperback than #"]
    most: [=are dearest in paperback]
    least: [=cost the least in paperback]
    total: [how much to buy all * in paperback]
  stars:
    headings: [Avg Rating, Stars, average_rating, Reader Score]
    values: number 2.10 4.90
    called: [rating, stars, reader score]
    ask: [what do readers make of @, how well liked is @, how many stars does @ get]
    is: ["get ~ stars", "are rated ~"]
    more: ["are better rated than #"]
    less: ["get fewer stars than #"]
    most: [best rated, best loved]
    least: [worst rated, least liked]
  inprint:
    headings: [In Print, in_print, "Still in print?"]
    values: flag
    before: [in-print]
    called: [print status, in print flag]
    ask: [is @ in or out of print, what is the print status of @, is @ still being printed or not]
    is: [are in print, are still being printed]
    is_not: [are out of print]
absent:
  - how much is the ebook of @
  - who illustrated @
  - who narrates the audiobook of @
  - where was the author of @ born
  - what is the word count of @
  - how many people have rated @
  - what does @ cost in dollars
  - how many copies of @ are in stock
  - who is the main character in @
  - which book is the heaviest
  - what series is @ part of
  - which books were made into films
questions:
  - "author of {title} | list author"
  - "A customer's asking what {title} costs in paperback | list paperback"
  - "just scanned {isbn}, what is it | list title"
  - "how many pages is {title}? book club wants to know | list pages"
  - "For my bibliography: place of publication of {title} | list city"
  - "who translated the {year} book by {author} | list translator"
  - "hardcover rrp, {title} | list hardback"
  - "What was {title} written in originally? | list language"
  - "need the isbn of {author}'s {subjects} book | list isbn"
  - "what else has {author} written | list title"
  - "{subjects} from {publisher}, all titles | list title"
  - "can't remember the full name but it had {title contains} in it | list title"
  - "Which writers does {publisher} publish? | list author"
  - "books that name {author either}, whether as author or translator | list title"
  - "show {inprint yes: in print} books originally in {language} or {or language} | list title"
  - "how many books by {author} | count"
  - "size of the {subjects: YA} section, number of titles | count"
  - "How many did {publisher} publish in {year}? | count"
  - "how many have a {translator filled: translator} credited | count"
  - "count of doorstoppers, say over {pages >} pages | count"
  - "how many {language} books has {translator} translated | count"
  - "titles published in {city} - total number | count"
  - "how many {subjects} books get {stars >=} stars or more and are still {inprint yes: in print} | count"
  - "paperbacks under £{paperback <} | list title"
  - "Something for a flight, between {pages >=} and {pages <=} pages. What are my options? | list title"
  - "which came first, {title} or {or title}? | bottom title by year"
  - "pre-{year <} {subjects} | list title"
  - "hardback no more than £{hardback <=}, rated above {stars >} | list title"
  - "what of {author}'s is no longer {inprint no: in print} | list title"
  - "how many weren't originally written in {language !=: English} | count"
  - "list books where we haven't set a {paperback empty: paperback price} | list title"
  - "{subjects} from anyone but {publisher !=} | list title"
  - "{publisher} titles lacking an {isbn empty: ISBN}, how many | count"
  - "thickest book on the list | top title by pages"
  - "who's written the most {subjects} | top author by count"
  - "readers' {top} favourites since {year >=} | top title by stars"
  - "whose hardbacks are priciest on average, which publisher | top publisher by average hardback"
  - "cheapest {subjects: cooking} paperback | bottom title by paperback"
  - "Who wrote the {nth} oldest book? | bottom author by year"
  - "If I read all of {author}, how many pages am I in for? | sum pages"
  - "average stars for {publisher: OUP} | average stars"
  - "number of original languages covered | distinct language"
  - "top hardback price at {publisher} | max hardback"
  - "median page count for {subjects} | median pages"
  - "is {title} still {inprint yes: in print} | yesno"
  - "was it {author} who wrote {title}? | yesno"
  - "do you carry any {subjects} originally in {language} | yesno"
  - "books per original language | each language by count"
  - "summarise the plot of {title} | cannot"
  - "which {author} books are signed copies | missing"
