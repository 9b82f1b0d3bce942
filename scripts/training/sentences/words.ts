/** Splits a comma-separated list, which may run over several lines. */
export function list(written: string): string[] {
  return written.trim().split(/,\s+/);
}

export const FIRST_NAMES = {
  female:
    list(`Mary, Susan, Alice, Emma, Sarah, Jane, Anna, Lucy, Kate, Helen, Laura, Rachel, Emily,
    Julia, Sophie, Olivia, Grace, Hannah, Claire, Linda, Karen, Nancy, Betty, Ruth, Margaret, Sue,
    Elizabeth, Jessica, Amy, Rebecca, Sally, Lisa, Diana, Victoria, Charlotte, Molly, Wendy, Maria,
    Carmen, Lucia, Isabel, Elena, Rosa, Pilar, Camila, Beatriz, Giulia, Francesca, Chiara, Amelie,
    Colette, Margot, Brigitte, Ingrid, Astrid, Freya, Greta, Heidi, Ursula, Olga, Natasha, Irina,
    Svetlana, Katarzyna, Zofia, Ivana, Eleni, Fatima, Aisha, Layla, Zainab, Yasmin, Salma, Mariam,
    Shirin, Zeynep, Elif, Priya, Anjali, Lakshmi, Deepa, Sunita, Meera, Kavita, Mei, Xiuying, Yuko,
    Keiko, Sakura, Naomi, Amina, Ngozi, Abena, Thandiwe, Imani, Siobhan, Niamh, Fiona, Miriam,
    Esther, Leilani, Nora`),
  male: list(`John, Bill, Tom, Peter, David, James, Paul, Mark, George, Henry, Michael, Robert, Bob,
    William, Richard, Daniel, Jack, Harry, Fred, Edward, Charles, Stephen, Andrew, Brian, Kevin, Ben,
    Simon, Oliver, Arthur, Frank, Joe, Matthew, Luke, Adam, Eric, Martin, Philip, Carlos, Juan, Diego,
    Miguel, Pedro, Javier, Pablo, Rafael, Marco, Giovanni, Paolo, Pierre, Jacques, Louis, Antoine,
    Hans, Klaus, Stefan, Lars, Sven, Anders, Ivan, Dmitri, Boris, Sergei, Piotr, Marek, Goran, Nikos,
    Ahmed, Omar, Hassan, Yusuf, Khalid, Tariq, Ibrahim, Reza, Mehmet, Emre, Raj, Arjun, Vikram,
    Sanjay, Rahul, Ravi, Amit, Jianguo, Hiroshi, Kenji, Takeshi, Ichiro, Kwame, Kofi, Emeka, Sipho,
    Tunde, Jamal, Liam, Sean, Angus, Moshe, Isaac, Noah, Felix, Hugo`),
};

export const UNGENDERED_NAMES = list(`Alex, Sam, Jordan, Taylor, Robin, Casey, Morgan, Riley, Jamie,
  Quinn, Avery, Rowan, Charlie, Sasha, Kai, Ash, Jesse, Drew`);

export const SURNAMES = list(`Smith, Jones, Brown, Wilson, Clarke, Evans, Murphy, Campbell, Garcia,
  Lopez, Silva, Rossi, Dubois, Schmidt, Weber, Jansen, Larsen, Novak, Kowalski, Petrov, Cohen, Haddad,
  Khan, Patel, Singh, Rao, Chen, Wang, Liu, Tanaka, Sato, Nguyen, Okafor, Mensah, Dlamini, Yilmaz,
  Harper, Bennett, Walsh, Foster`);

export const TITLES = { female: list('Mrs., Ms., Miss, Lady'), male: list('Mr., Mr, Lord') };
export const UNGENDERED_TITLES = list('Dr., Professor, Captain, Senator, Judge, Inspector');

export const GENDERED_NOUNS = {
  female:
    list(`woman, girl, old lady, queen, princess, actress, waitress, bride, widow, nun, duchess,
    hostess, landlady, businesswoman, young woman, little girl, policewoman, countess`),
  male: list(`man, boy, old gentleman, king, prince, waiter, groom, widower, monk, duke, landlord,
    businessman, young man, little boy, policeman, fisherman, salesman, postman`),
};

/** Nouns for people. Each must take the article "a" and form its plural with "s". */
export const PERSON_NOUNS = list(`student, teacher, doctor, nurse, lawyer, driver, pilot, farmer,
  writer, singer, dancer, manager, customer, passenger, visitor, tourist, patient, tenant, player,
  scientist, journalist, candidate, worker, volunteer, guest, professor, senator, soldier, baker,
  plumber, painter, linguist, researcher, librarian, musician, detective, clerk, client, mechanic`);

export const PLURAL_PEOPLE = list('children, men, women, twins, boys, girls, villagers, parents');

export const RELATIVES = {
  female: list('mother, sister, aunt, daughter, grandmother, niece'),
  male: list('father, brother, uncle, son, grandfather, nephew'),
};

export const ASSOCIATES =
  list(`friend, boss, neighbour, neighbor, cousin, colleague, coach, dentist,
  roommate, assistant, partner, supervisor, agent, tutor, accountant`);

/** Nouns for things. Each must take the article "a" and form its plural with "s". */
export const THINGS = list(`vase, clock, lamp, chair, table, bicycle, car, piano, guitar, camera,
  radio, computer, printer, mirror, painting, statue, boat, kettle, sofa, desk, violin, ladder, carpet,
  machine, television, telescope, necklace, cabinet, teapot, stove, truck, drum, helmet, tent, bowl`);

export const BELONGINGS = list(`coat, keys, phone, bag, umbrella, wallet, passport, hat, glasses,
  ticket, notebook, gloves, laptop, suitcase, scarf, watch, books, shoes, notes, jacket, pen, badge`);

export const ANIMALS = list(`dog, cat, horse, fox, rabbit, bird, goat, mouse, bear, squirrel, puppy,
  kitten, parrot, wolf, monkey, donkey, deer, tiger, duck, lamb`);

export const ORGANISATIONS = list(`the company, the bank, the council, the university, the museum,
  the government, the committee, the airline, the charity, the union, the firm, the agency, the club,
  the ministry, the publisher, Norvale Ltd, Brightwell Motors, Ostrand Foods, Kelmar Airways`);

export const PLACES = list(`the kitchen, the garden, the office, the library, the park, the village,
  the hall, the hotel, the classroom, the city, the cafe, the yard, the house, the theatre, the lobby,
  the barn, the courtyard, the studio, the valley, the shop`);

export const CITIES =
  list(`Paris, London, Rome, Berlin, Tokyo, Cairo, Lagos, Boston, Chicago, Madrid,
  Delhi, Lima, Oslo, Vienna, Dublin, Nairobi, Seoul, Toronto, New York, Lisbon`);
