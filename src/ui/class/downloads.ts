import { stemNamer } from '../../core/formats/file-names.ts';
import { gradebookCsv, type Grade, type Gradebook } from '../../core/teaching/grading/gradebook.ts';
import { feedbackSheet, sheetFileName, zipOfSheets } from '../../core/teaching/grading/sheet.ts';
import { saveFile } from '../files/save-file.ts';

export function downloadGradebook(book: Gradebook): void {
  const blob = new Blob([gradebookCsv(book)], { type: 'text/csv' });
  saveFile(`${stemNamer()(book.exercise.title)}.gradebook.csv`, blob);
}

export function downloadSheets(book: Gradebook): void {
  const blob = new Blob([new Uint8Array(zipOfSheets(book))], { type: 'application/zip' });
  saveFile(`${stemNamer()(book.exercise.title)}.feedback.zip`, blob);
}

export function downloadSheet(book: Gradebook, grade: Grade): void {
  saveFile(sheetFileName(grade), new Blob([feedbackSheet(book, grade)], { type: 'text/html' }));
}
