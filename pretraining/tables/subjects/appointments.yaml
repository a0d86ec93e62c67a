tables: [appointments, clinic_diary, appt_export, KaggleV2-noshows, outpatient bookings]
rows: [appointment/appointments, visit/visits, booking/bookings, slot/slots, appt/appts]
events: true
columns:
  appointment:
    headings: [Appointment ID, appt_no, AppointmentID, Booking Ref]
    values: code AP999999
    called: [appointment id, booking reference, appointment number]
    ask: [what is @ logged as, which reference goes with @, what number is on the letter for @, what do I quote for @]
    is: ["have the reference #", "are logged as #", "are numbered #"]
  patient:
    headings: [Patient, Patient Name, client, PT_NAME]
    values: person
    called: [patient, client, patient name]
    ask: [who is @ for, who is coming in for @, who is being seen at @, whose is @]
    is: ["are for #", "were made for #", "are in the name of #"]
  age:
    headings: [Age, patient_age, Age (yrs), AgeAtVisit]
    values: number 1 94
    belongs: patient
    called: [age, patient age, age in years]
    ask: [how old is the patient in @, how old is the person booked for @, what age is the person seen at @, how old is whoever has @]
    is: ["are for someone aged ~", "are for patients ~ years old", "involve people aged ~"]
    more: ["are for someone older than #"]
    less: ["are for someone younger than #"]
    most: [=have the oldest patient]
    least: [=have the youngest patient]
  clinician:
    headings: [Clinician, Provider, doctor_name, Seen By, resourceName]
    values: person
    called: [clinician, doctor, provider, practitioner]
    ask: [who is @ with, who is taking @, who sees the patient at @, whose diary is @ in]
    is: ["are with #", "are taken by #", "are in the diary of #"]
  specialty:
    headings: [Specialty, Service, spec_desc, Clinical Area]
    values: [General Practice=GP, Dermatology=skin, Cardiology=heart, Physiotherapy=physio, Dentistry=dental, Ophthalmology=eye, Paediatrics, Podiatry, Audiology=hearing]
    belongs: clinician
    before: true
    called: [specialty, service, department, field]
    ask: [which service is @ under, what kind of doctor is @ with, what branch of medicine is @, which department runs @]
    is: ["are in #", "come under #", "are with the # team"]
  kind:
    headings: [Appointment Type, visit_type, Reason, apptCategory]
    values: [Check-up=checkup, Follow-up=followup, Consultation, Vaccination=jab, Blood Test, Screening, Scan, Minor Procedure, Medication Review]
    before: true
    called: [appointment type, reason, visit type, purpose]
    ask: [what is @ for, what sort of visit is @, what is being done at @, what is the patient coming in for at @]
    is: ["are for a #", "were booked as a #", "are down as a #"]
  clinic:
    headings: [Clinic, Location, site_name, Practice]
    values: [Park Road, Elm Street, Northside, St Luke's, Harbour View, Town Centre, Meadowbank, Kingsway]
    before: true
    called: [clinic, location, site, surgery]
    ask: [where is @, where does the patient go for @, where is @ being held, which surgery hosts @]
    is: ["are at #", "take place at #", "are held at #"]
  day:
    headings: [Appointment Date, AppointmentDay, appt_dt, Date of Visit, Date]
    values: date 2023 2026
    called: [appointment date, date, visit date]
    ask: [when is @, what day is @, when does @ take place, when is the patient due in for @]
    is: ["are ~", "take place ~", "fall ~"]
    more: ["take place later than #"]
    less: ["take place earlier than #"]
    most: [latest, =take place last]
    least: [earliest, =take place first]
  made:
    headings: [Booked On, created_at, Date Requested, bookingDate]
    values: date 2022 2025
    called: [booking date, request date, date booked]
    ask: [when was @ made, when did they ring up to arrange @, when was @ put in the diary, when was @ requested]
    is: ["were made ~", "were arranged ~", "were requested ~"]
    more: ["were made later than #"]
    less: ["were made earlier than #"]
    most: [most recently made, =were arranged last]
    least: [=were made first]
  status:
    headings: [Status, Outcome, appt_status, Attendance]
    values: [Attended, No-show=missed=DNA, Cancelled=cancellation=called off, Rescheduled=moved, Scheduled, Walked Out]
    before: true
    called: [status, outcome, attendance]
    ask: [what happened with @, what became of @, where does @ stand, how did @ turn out]
    is: ["are marked #", "ended/end up as #", "are recorded as #"]
  planned:
    headings: [Slot Length (min), sched_minutes, Booked Duration, plannedMins]
    values: number 10 60 min
    called: [slot length, planned length, booked duration, time allowed]
    ask: [how long is set aside for @, how long was @ meant to be, how much time was allowed for @, how long is @ booked for]
    is: ["are booked for ~ minutes", "were meant to last ~ minutes", "have ~ minutes set aside"]
    more: ["are booked for longer than #"]
    less: ["were allowed less time than #"]
    most: [=have the most time set aside]
    least: [=have the least time set aside]
    total: [how much time was set aside for *]
  actual:
    headings: [Actual Duration, consult_mins, Time With Patient, actualMins]
    values: number 4 85 min
    called: [actual duration, actual length, time taken]
    ask: [how long did @ really take, how long did @ last, how long did @ go on for, how long was the patient in the room for @]
    is: ["took/take ~ minutes", "lasted/last ~ minutes", "went/go on for ~ minutes"]
    more: ["lasted/last longer than #"]
    less: ["were over quicker than #"]
    most: [longest running, =lasted/last the longest]
    least: [quickest, =took/take the least time]
    total: [how long did * take altogether]
  wait:
    headings: [Wait (min), waiting_time, Minutes in Waiting Room, WAIT_MINS]
    values: number 0 95 min
    called: [wait, waiting time, delay]
    ask: [how long did the patient sit outside before @, how late did @ start, how long were they kept waiting for @, how far behind was @]
    is: ["started/start ~ minutes late", "kept/keep the patient waiting ~ minutes", "were held up ~ minutes"]
    more: ["had/have a longer wait than #"]
    less: ["had/have a shorter wait than #"]
    most: [most delayed, =had/have the longest wait]
    least: [least delayed]
    total: [how long did people wait for * in all]
  fee:
    headings: [Fee, Charge ($), amt_billed, Visit Cost]
    values: number 20 420 $
    called: [fee, charge, cost, price]
    ask: [how much is @, what did we bill for @, what does @ cost, what does @ come to]
    is: ["cost ~", "were billed at ~", "come to ~"]
    more: ["cost more than #"]
    less: ["are cheaper than #"]
    most: [most expensive, priciest]
    least: [cheapest]
    total: [what did we bill for *, how much did * bring in]
  reminded:
    headings: [SMS_received, Reminder Sent, "Reminded?", textReminder]
    values: flag
    called: [reminder, text reminder, reminder status]
    is: [got/get a reminder, had/have a text sent, came/come with an SMS reminder]
    is_not: [went/go without a reminder]
  referrer:
    headings: [Referred By, referring_dr, Referrer, REF_SOURCE_NAME]
    values: person
    called: [referrer, referring doctor, referral]
    ask: [who sent the patient for @, who made the referral for @, who passed @ on to us, who wrote the referral letter for @]
    is: ["were referred by #", "were sent over by #", "came/come on a referral from #"]
    is_not: [have no referral]
absent:
  - what was the diagnosis at @
  - which room is @ in
  - when was @ cancelled
  - which receptionist booked @
  - has the fee for @ been paid
  - what is the phone number of the patient in @
  - which insurer covers @
  - what was prescribed at @
  - does @ need an interpreter
  - which patient lives furthest away
questions:
  - "when is {patient} seeing {clinician} | list day"
  - "who's {appointment} with? | list clinician"
  - "{patient} is on the phone asking where to go on {day day} | list clinic"
  - "how many minutes did {appointment} actually last | list actual"
  - "what's {patient} coming in for | list kind"
  - "charge for {patient}'s {kind} | list fee"
  - "when did they arrange {appointment} (not the visit itself, the day it was made) | list made"
  - "how old is {patient} | list age"
  - "who does {clinician} have on {day day} | list patient"
  - "List the {status: no-shows} at {clinic} by name | list patient"
  - "which doctors do {kind: screenings} | list clinician"
  - "refs for all {specialty: physio} visits | list appointment"
  - "patients that {referrer} sent us | list patient"
  - "on {day day}, at {clinic}, who is in for a {kind}? | list patient"
  - "how many {status: cancellations} in {day month} | count"
  - "{kind: jabs} at {clinic}, how many | count"
  - "how many times has {patient} {status: missed} an appointment | count"
  - "number of slots in {clinician}'s diary | count"
  - "how many bookings was made on {made day} | count"
  - "Count the {status: no-shows} that did get a {reminded yes: reminder}. | count"
  - "how many {kind: scans} or {or kind: blood tests} | count"
  - "visits per clinic | each clinic by count"
  - "who was kept waiting over {wait >} minutes | list patient"
  - "booked for {planned <=} minutes or less but actually took more than {actual >}: which appointments | list appointment"
  - "how many visits are for people aged {age >=} to {age <=} | count"
  - "{clinician} is off from {day >= day} to {day <= day}, so which patients do I need to ring | list patient"
  - "who on {day day} hasn't had a {reminded no: text reminder} | list patient"
  - "how many {specialty} appointments came without a {referrer empty: referral} | count"
  - "{patient}'s dates, skip the {status !=: cancelled} ones | list day"
  - "appointments where the {fee empty: fee} is missing | list appointment"
  - "how many {kind: follow-ups} are not with {clinician !=} | count"
  - "which doctor has the most {status: no-shows} | top clinician by count"
  - "who waited longest at {clinic} | top patient by wait"
  - "what was the longest wait | max wait"
  - "youngest patient on {clinician}'s list | bottom patient by age"
  - "where are waits shortest on average | bottom clinic by average wait"
  - "{nth} most expensive appointment | top appointment by fee"
  - "what did {clinician} bill in {day year} all told | sum fee"
  - "how long do {kind: consultations} really take, on average | average actual"
  - "how many separate patients does {clinic} have | distinct patient"
  - "what percent of appointments are {status: no-shows} | share"
  - "has {patient} got anything on {day day} | yesno"
  - "did a {reminded yes: reminder} go out for {appointment}? | yesno"
  - "any {specialty: dental} visits at {clinic}, yes or no | yesno"
  - "why does {patient} keep cancelling | cannot"
